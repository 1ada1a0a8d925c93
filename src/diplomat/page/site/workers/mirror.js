/** The database file in memory, as blocks, with a note of which have changed since it was stored. */

export const BLOCK_BYTES = 4096;
const BLANK = new Uint8Array(BLOCK_BYTES);

export const blocksIn = (/** @type {number} */ size) => Math.ceil(size / BLOCK_BYTES);

export class Mirror {
  size = 0;
  /** @type {(Uint8Array | undefined)[]} */
  #blocks = [];
  /** @type {Map<number, Uint8Array>} each changed block, as it was */
  #before = new Map();
  #sizeBefore = 0;

  get changed() {
    return [...this.#before.keys()];
  }

  /** @param {number} index */
  block(index) {
    return this.#blocks[index] ?? BLANK;
  }

  /** The file as it was last accepted. */
  get accepted() {
    const at = (/** @type {unknown} */ _, /** @type {number} */ index) => this.#before.get(index) ?? this.block(index);
    return { blocks: Array.from({ length: blocksIn(this.#sizeBefore) }, at), size: this.#sizeBefore };
  }

  /**
   * Put in blocks that are already stored. They are kept, not copied, and are never written to.
   * @param {Iterable<[number, Uint8Array]>} blocks
   * @param {number} size
   */
  load(blocks, size) {
    for (const [index, bytes] of blocks) this.#blocks[index] = bytes;
    this.#blocks.length = blocksIn(size);
    this.size = size;
    this.accept();
  }

  accept() {
    this.#before = new Map();
    this.#sizeBefore = this.size;
  }

  rollBack() {
    this.load(this.#before, this.#sizeBefore);
  }

  /**
   * Make this a file that Python can open.
   * @param {any} files Emscripten's file system
   * @param {string} path
   */
  mount(files, path) {
    files.writeFile(path, "");
    const { node } = files.lookupPath(path);
    const { setattr } = node.node_ops;
    Object.defineProperty(node, "usedBytes", { get: () => this.size });
    /** @typedef {(stream: any, heap: Int8Array, offset: number, length: number, position: number) => number} Access */
    /** @type {Access} */
    const read = (_, heap, offset, length, position) =>
      this.#span(position, Math.max(Math.min(length, this.size - position), 0), (index, from, to, done) =>
        heap.set(this.block(index).subarray(from, to), offset + done),
      );
    /** @type {Access} */
    const write = (_, heap, offset, length, position) => {
      if (position + length > this.size) this.#resize(position + length);
      return this.#span(position, length, (index, from, to, done) =>
        this.#writable(index).set(heap.subarray(offset + done, offset + done + to - from), from),
      );
    };
    node.stream_ops = { ...node.stream_ops, read, write };
    node.node_ops = {
      ...node.node_ops,
      setattr: (/** @type {any} */ file, /** @type {{size?: number}} */ { size, ...others }) => {
        if (size !== undefined) this.#resize(size);
        setattr(file, others);
      },
    };
    return this;
  }

  /** @param {number} size */
  #resize(size) {
    this.#span(Math.min(size, this.size), Math.abs(size - this.size), (index, from) =>
      this.#writable(index).fill(0, from),
    );
    this.size = size;
  }

  /** @param {number} index */
  #writable(index) {
    if (!this.#before.has(index)) {
      this.#before.set(index, this.block(index));
      this.#blocks[index] = this.block(index).slice();
    }
    return this.block(index);
  }

  /**
   * @param {number} position
   * @param {number} length
   * @param {(index: number, from: number, to: number, done: number) => void} visit each block's part of those bytes
   */
  #span(position, length, visit) {
    for (let done = 0; done < length; ) {
      const from = (position + done) % BLOCK_BYTES;
      const to = Math.min(from + length - done, BLOCK_BYTES);
      visit(Math.floor((position + done) / BLOCK_BYTES), from, to, done);
      done += to - from;
    }
    return length;
  }
}
