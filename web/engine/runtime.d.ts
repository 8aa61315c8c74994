interface SiteFile {
  /** Relative to the site. */
  url: string;
  size: number;
  sha256: string;
}

/** Where Python is. The builder puts this at the top of each worker, so that none waits to be told. */
declare const RUNTIME: {
  /** Changes with anything that a snapshot holds. */
  id: string;
  /** Its version and ABI, as the pinned Pyodide gives them. */
  python: Record<string, string>;
  script: string;
  decoder: SiteFile;
  wasm: SiteFile;
  library: SiteFile;
  wheel: SiteFile;
  /** Wheels, and what they need of the standard library. */
  extras: Record<"picture" | "decoding" | "strands", SiteFile[]>;
};
