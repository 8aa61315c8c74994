/** The site's files, as its builder writes them into index.html. */
interface Config {
  release: string;
  app: string;
  lists: (SiteFile & { id: string; title: string; language: string })[];
  definitions: { folder: string; firstWords: string[] };
}
