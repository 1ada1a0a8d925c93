/**
 * The database file as IndexedDB holds it: two copies, each with a head and its blocks, all under checksums.
 *
 * A change is put in this order: the first head, the first copy, the second copy, the second head.
 * So wherever it is cut off (WebKit can commit part of a transaction), one head has all its blocks.
 * Only what has passed its checksum is loaded, so damage to one copy never reaches the other.
 */

import { answer, COPIES } from "./indexed.js";
import { BLOCK_BYTES, blocksIn } from "./mirror.js";

/**
 * @typedef {object} Head
 * @property {number} lineage tells this file from one that was begun after the storage was cleared
 * @property {number} version counts the changes; each block bears the one that wrote it
 * @property {number} size
 * @property {number} total of the blocks' sums, which shows one that is missing or out of date
 * @property {number} sum
 *
 * @typedef {{index: number, version: number, bytes: Uint8Array, sum: number}} Block
 * @typedef {{head: Head, blocks: Block[]}} File
 *
 * @typedef {object} Findings
 * @property {boolean} isExact false if some block has no copy that is known to be right
 * @property {[string, number][]} faults the copy and index of each block that must be put again
 * @property {Map<number, unknown> | null} damage what the first copy held where it was damaged, if it was
 */

const BLOCKS_AT_ONCE = 1024;

/**
 * Each step can be undone, so a change within one word always shows.
 * @param {number[]} numbers
 * @param {Uint8Array} [bytes]
 */
function checksum(numbers, bytes = new Uint8Array()) {
  let sum = 1;
  for (const words of [new Int32Array(Float64Array.from(numbers).buffer), new Int32Array(bytes.buffer)]) {
    for (let index = 0; index < words.length; index++) {
      sum = Math.imul(sum ^ words[index], 0x9e3779b1);
      sum ^= sum >>> 15;
    }
  }
  return sum;
}

/** @param {unknown} bytes */
const isBlockOfBytes = (bytes) =>
  bytes instanceof Uint8Array && bytes.length === BLOCK_BYTES && bytes.buffer.byteLength === BLOCK_BYTES;
const totalOf = (/** @type {Block[]} */ blocks) => blocks.reduce((total, { sum }) => (total + sum) | 0, 0);

/** @type {(index: number, version: number, bytes: Uint8Array) => Block} */
const sealBlock = (index, version, bytes) => ({ index, version, bytes, sum: checksum([index, version], bytes) });

/** @type {(lineage: number, version: number, size: number, total: number) => Head} */
function sealHead(lineage, version, size, total) {
  return { lineage, version, size, total, sum: checksum([lineage, version, size, total]) };
}

/** @param {Block | undefined} block */
const isWhole = (block) =>
  !!block && isBlockOfBytes(block.bytes) && block.sum === checksum([block.index, block.version], block.bytes);

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<(Head | undefined)[]>} of each copy, if it is whole
 */
export async function readHeads(transaction) {
  const heads = await Promise.all([0, 1].map((key) => answer(transaction.objectStore("head").get(key))));
  return heads.map((head) =>
    head && head.sum === sealHead(head.lineage, head.version, head.size, head.total).sum ? head : undefined,
  );
}

/**
 * What other tabs have changed, laid over `known`.
 * @param {IDBTransaction} transaction
 * @param {File} known
 * @param {Head} head
 * @returns {Promise<File | null>} null unless that makes a whole file
 */
export async function readChanges(transaction, known, head) {
  const since = IDBKeyRange.lowerBound(known.head.version, true);
  /** @type {Block[]} */
  const newer = await answer(transaction.objectStore(COPIES[0]).index("version").getAll(since));
  const blocks = known.blocks.slice(0, blocksIn(head.size));
  for (const block of newer) if (block.index < blocksIn(head.size) && isWhole(block)) blocks[block.index] = block;
  return totalOf(blocks) === head.total ? { head, blocks } : null;
}

/**
 * The latest whole file that the two copies make between them, or else the nearest thing to it.
 * @param {IDBTransaction} transaction
 * @param {(Head | undefined)[]} heads
 * @returns {Promise<(File & Findings) | null>} null if nothing is stored
 */
export async function readFile(transaction, heads) {
  const whole = heads.flatMap((head) => head ?? []).sort((one, other) => other.version - one.version);
  const isSettled = !!heads[0] && heads[0].sum === heads[1]?.sum;
  const tries = [
    ...(isSettled ? [{ head: whole[0], isQuick: true }] : []),
    ...whole.map((head) => ({ head, isQuick: false })),
  ];
  for (const { head, isQuick } of tries) {
    const { blocks, faults, damage } = await gather(transaction, blocksIn(head.size), head.version, isQuick);
    if (totalOf(blocks) !== head.total) continue;
    return { head, blocks, faults, isExact: true, damage: damage.size > 0 || !heads[0] ? damage : null };
  }

  // Layout 1 had no checksums, so this is also the way in for what it stored.
  const keys = await Promise.all(storesOf(transaction).map((store) => answer(store.getAllKeys())));
  const count = whole[0] ? blocksIn(whole[0].size) : Math.max(...keys.map((each) => each.length));
  if (count === 0) return null;
  const found = await gather(transaction, count, Number.POSITIVE_INFINITY, false);
  const blocks = found.blocks.map(({ index, bytes }) => sealBlock(index, 1, bytes));
  /** @type {[string, number][]} */
  const faults = COPIES.toReversed().flatMap((copy) =>
    blocks.map(({ index }) => /** @type {[string, number]} */ ([copy, index])),
  );
  const head = sealHead(Math.random(), 1, count * BLOCK_BYTES, totalOf(blocks));
  return { head, blocks, faults, isExact: false, damage: whole[0] ? found.damage : null };
}

/** @param {IDBTransaction} transaction */
function storesOf(transaction) {
  return COPIES.filter((copy) => transaction.objectStoreNames.contains(copy)).map((copy) =>
    transaction.objectStore(copy),
  );
}

/**
 * @param {IDBTransaction} transaction
 * @param {number} count
 * @param {number} version a block of a later one is from a change that was cut off
 * @param {boolean} isQuick the second copy of a large file is then checked one part at each start
 */
async function gather(transaction, count, version, isQuick) {
  /** @type {{blocks: Block[], faults: [string, number][], damage: Map<number, unknown>}} */
  const { blocks, faults, damage } = { blocks: [], faults: [], damage: new Map() };
  const sample = Math.floor(Math.random() * count);
  for (let start = 0; start < count; start += BLOCKS_AT_ONCE) {
    const end = Math.min(start + BLOCKS_AT_ONCE, count);
    const stores = storesOf(transaction).slice(0, isQuick && (sample < start || sample >= end) ? 1 : 2);
    const range = IDBKeyRange.bound(start, end, false, true);
    /** @type {Block[][]} */
    const read = await Promise.all(stores.map((store) => answer(store.getAll(range))));
    const copies = read.map((copy) => new Map(copy.map((block) => [block?.index, block])));
    for (let index = start; index < end; index++) {
      const held = copies.map((copy) => copy.get(index));
      const good = held.map((block) => (block && block.version <= version && isWhole(block) ? block : undefined));
      const best = good.reduce((one, other) => (!one || (other && other.version > one.version) ? other : one));
      const bytes = held.map((block) => block?.bytes).find(isBlockOfBytes);
      blocks.push(best ?? { index, version: 0, bytes: bytes ?? new Uint8Array(BLOCK_BYTES), sum: 0 });
      for (const [copy, block] of good.entries())
        if (!block || block.sum !== best?.sum) faults.push([COPIES[copy], index]);
      const isCutOff = held[0] && held[0].version > version && isWhole(held[0]);
      if (!isCutOff && (!best || good[0]?.sum !== best.sum)) damage.set(index, held[0]?.bytes);
    }
  }
  return { blocks, faults, damage };
}

/**
 * Make both copies hold the file that was read. Any part of this is harmless by itself.
 * @param {IDBTransaction} transaction
 * @param {File & Findings} file
 */
export function putRight(transaction, { head, blocks, faults }) {
  for (const [copy, index] of faults) transaction.objectStore(copy).put(blocks[index]);
  // A change that was cut off may have made the file longer.
  for (const store of storesOf(transaction)) store.delete(IDBKeyRange.lowerBound(blocks.length));
  for (const key of [1, 0]) transaction.objectStore("head").put(head, key);
}

/**
 * @param {IDBTransaction} transaction
 * @param {File | null} stored null if the storage is empty: then the whole file goes in
 * @param {import("./mirror.js").Mirror} mirror
 * @returns {File}
 */
export function putChanges(transaction, stored, mirror) {
  const { lineage, version } = stored?.head ?? { lineage: Math.random(), version: 0 };
  const count = blocksIn(mirror.size);
  const indices = stored ? mirror.changed.filter((index) => index < count) : [...Array(count).keys()];
  const changed = indices.map((index) => sealBlock(index, version + 1, mirror.block(index)));
  const blocks = stored?.blocks.slice(0, count) ?? [];
  for (const block of changed) blocks[block.index] = block;
  const head = sealHead(lineage, version + 1, mirror.size, totalOf(blocks));
  transaction.objectStore("head").put(head, 0);
  for (const store of storesOf(transaction)) for (const block of changed) store.put(block);
  transaction.objectStore("head").put(head, 1);
  return { head, blocks };
}

/**
 * Keep a damaged file for the player. The key says what became of it, so that that can be read alone.
 * @param {IDBTransaction} transaction
 * @param {Uint8Array[]} blocks
 * @param {Map<number, unknown> | null} damage
 * @param {{isExact: boolean, lost: number}} outcome
 */
export function putDamaged(transaction, blocks, damage, { isExact, lost }) {
  const file = new Uint8Array(blocks.length * BLOCK_BYTES);
  for (const [index, bytes] of blocks.entries()) {
    const held = damage?.has(index) ? damage.get(index) : bytes;
    if (held instanceof Uint8Array) file.set(held.subarray(0, BLOCK_BYTES), index * BLOCK_BYTES);
  }
  // Not as a Blob: Safari refuses those in a private window.
  transaction.objectStore("damaged").put(file, [Date.now(), Number(isExact), lost]);
}
