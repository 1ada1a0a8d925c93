/** What tools/site/release.py writes before service-worker.js. */
declare const RELEASE: {
  version: string;
  /** It is in here so that a release's page and its list of files cannot part. */
  html: string;
  /** The folders that show that page, such as `rules/`. */
  pages: string[];
  /** Each one's catalogue. */
  languages: Record<string, string>;
  workerPolicy: string;
  /** Each file's integrity, by its path. */
  files: Record<string, string>;
};
