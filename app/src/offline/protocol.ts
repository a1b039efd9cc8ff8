/** The built files, by their paths from the site's root. Python's are kept only once it has been used. */
export interface Release {
  /** An asset has its digest in its name, and so needs no revision. */
  files: { url: string; revision: string | null }[];
  python: string[];
}

/** What a page tells the service worker: its main script, and the files that it has just loaded. */
export interface Report {
  script: string;
  loaded: string[];
}
