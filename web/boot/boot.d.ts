interface StartedWorker {
  worker: Worker;
  /** Resolves if its script cannot be loaded. */
  broken: Promise<unknown>;
}

interface WorkerWishes {
  /** Do without the snapshot. */
  isFresh?: boolean;
  /** Do not trust the browser's cache. */
  isRetry?: boolean;
}

interface Boot {
  /** Their addresses, by language. English has none. */
  catalogues: Record<string, string>;
  /** Python's worker, started before the rest of the page was read. */
  first: StartedWorker;
  startWorker(file: string, wishes: WorkerWishes): StartedWorker;
  /** The page is drawn, and from now on reports its own failures. */
  handOver(): void;
}

interface Window {
  /** Missing if this browser cannot run the site, which the visitor has then been told. */
  boot?: Boot;
}
