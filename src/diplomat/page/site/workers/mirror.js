/** The database file in Python's memory, with a note of which blocks have changed since it was saved. */

export const BLOCK_BYTES = 4096;

export class Mirror {
  /** @type {Map<number, Uint8Array>} each changed block, as it was */
  #before = new Map();
  #sizeBefore = 0;
  #files;
  #path;
  #stream;
  #writeUnnoted;

  /**
   * @param {any} files Emscripten's file system
   * @param {string} path
   */
  constructor(files, path) {
    this.#files = files;
    this.#path = path;
    this.#stream = files.open(path, "w+");
    const { node } = this.#stream;
    const plain = node.stream_ops;
    this.#writeUnnoted = plain.write;
    /** @type {(stream: any, from: Uint8Array, offset: number, length: number, position: number) => number} */
    const write = (stream, from, offset, length, position) => {
      this.#note(position, position + length);
      return plain.write(stream, from, offset, length, position);
    };
    node.stream_ops = { ...plain, write };
    const { node_ops: ops } = node;
    /** @type {(node: any, attributes: {size?: number}) => void} */
    const setattr = (file, attributes) => {
      if (attributes.size !== undefined) this.#note(attributes.size, this.size);
      ops.setattr(file, attributes);
    };
    node.node_ops = { ...ops, setattr };
  }

  /** @returns {number} */
  get size() {
    return this.#files.stat(this.#path).size;
  }

  get changed() {
    return [...this.#before.keys()];
  }

  get all() {
    return Array.from({ length: Math.ceil(this.size / BLOCK_BYTES) }, (_, index) => index);
  }

  /** @param {number} index */
  read(index) {
    const bytes = new Uint8Array(BLOCK_BYTES);
    this.#files.read(this.#stream, bytes, 0, BLOCK_BYTES, index * BLOCK_BYTES);
    return bytes;
  }

  /**
   * Put in blocks that are already saved.
   * @param {Iterable<[number, Uint8Array]>} blocks
   * @param {number} size
   */
  load(blocks, size) {
    this.#files.truncate(this.#path, size);
    for (const [index, bytes] of blocks) {
      const position = index * BLOCK_BYTES;
      if (position < size) this.#writeUnnoted(this.#stream, bytes, 0, bytes.length, position);
    }
    this.accept();
  }

  accept() {
    this.#before = new Map();
    this.#sizeBefore = this.size;
  }

  rollBack() {
    this.load([...this.#before], this.#sizeBefore);
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  #note(start, end) {
    for (let index = Math.floor(start / BLOCK_BYTES); index * BLOCK_BYTES < end; index++) {
      if (!this.#before.has(index)) this.#before.set(index, this.read(index));
    }
  }
}
