/** A release's files, relative to the site, in the order in which they are needed. */
declare const PLAN: { release: string; first: string[]; lists: string[]; definitions: string[] };
