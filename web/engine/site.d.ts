/** The site's files, as its builder writes them into index.html. */
interface Config {
  release: string;
  app: string;
  lists: { id: string; title: string; url: string; size: number; language: string }[];
  definitions: { folder: string; firstWords: string[] };
}
