/**
 * @typedef {{url: string, size: number, unpacked: number}} Packed a gzipped file, relative to the site's root
 *
 * @typedef {object} Built what the build writes into index.html
 * @property {string} version a hash of all the files
 * @property {string} edition the package's version, such as 1.0.0
 * @property {Record<"wasm" | "glue" | "loader" | "library" | "diplomat", Packed>} python all that starts Python
 * @property {Record<string, Packed>} later files fetched when first read, by their path in Python's file system
 * @property {string} library the folder of the standard library
 * @property {boolean} [plainCalls] added by gate.js: whether Python must do without its wasm-GC trampoline
 * @property {object} pyodide the `info` of Pyodide's lock file
 *
 * @typedef {Built & {root: string, cache: string}} Release
 *
 * @typedef {"full" | "refused" | "unsaved" | "newer" | "blocked"} Trouble why games are not being stored
 */

export {};
