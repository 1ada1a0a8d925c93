/** Backups out and in, a step at a time, so that play goes on and progress can be told. */

/** @import {Call} from "./host.js" */
/** @import {Imported, Merged} from "../contract/types.js" */
/** @typedef {(share: number, isMerging?: boolean) => void} OnShare told how much is done, unless one step does it all */

/** The most that a position or a record can be. Anything larger can only be a backup. */
const WHOLE_BYTES = 1e6;
const PIECE_BYTES = 128e3;
/** Reading replays every move, and is most of the work. */
const READING_SHARE = 0.8;

/**
 * @param {Call} call
 * @param {OnShare} onShare
 */
export async function makeBackup(call, onShare) {
  /** @type {Blob[]} a browser may keep these on disk, which it does not do for text */
  const parts = [];
  for (let after = 0; ; ) {
    const { name, media_type: type, text, next, share } = await call("export_backup_part", { after });
    parts.push(new Blob([text]));
    if (next === null) return new File(parts, name, { type });
    after = next;
    onShare(share);
  }
}

/**
 * @param {Call} call
 * @param {Blob} file
 * @param {string | undefined} game for a position that names none
 * @param {OnShare} onShare
 * @returns {Promise<Imported>}
 */
export async function importFile(call, file, game, onShare) {
  if (file.size <= WHOLE_BYTES) {
    const imported = await call("import_file", { data: file, game });
    if (imported.kind === "backup") announceImport();
    return imported;
  }
  const import_id = await call("begin_import", { size: file.size });
  for (let piece = 0, start = 0; start < file.size; piece++, start += PIECE_BYTES) {
    await call("read_import", { import_id, piece, data: file.slice(start, start + PIECE_BYTES) });
    onShare((READING_SHARE * start) / file.size);
  }
  const step = () => call("merge_import", { import_id });
  const news = await mergeAll(step, (share) => onShare(READING_SHARE + (1 - READING_SHARE) * share, true));
  return { kind: "backup", news, state: null };
}

/**
 * @param {() => Promise<Merged>} step
 * @param {OnShare} onShare
 */
export async function mergeAll(step, onShare) {
  try {
    for (;;) {
      const { share, news } = await step();
      if (news) return news;
      onShare(share);
    }
  } finally {
    announceImport();
  }
}

/** The settings listen for it. */
function announceImport() {
  dispatchEvent(new Event("backupimported"));
}
