/** A release, as the builder writes it at the top of sw.js. Files are relative to the site. */
declare const PLAN: {
  release: string;
  /** All but the page, which holds the release's name and is checked by that. */
  files: Record<string, { size: number; sha256: string }>;
  /** Matches the addresses of the games and the languages, each of which is the page. */
  folders: string;
  /** Kept only once they are used or asked for. */
  optional: string[];
};
