// Stands in for the file system where a browser denies it, as some do in frames and private windows.

/** @import { OpenFile, Store } from "./files.js" */

const QUOTA = 1 << 30;

/** @type {Map<string, MemoryFile>} */
const files = new Map();
let usage = 0;

/** @implements {OpenFile} */
class MemoryFile {
  #bytes = new Uint8Array();
  #size = 0;

  /** @type {OpenFile["read"]} */
  read(into, { at }) {
    const part = this.#bytes.subarray(at, Math.min(at + into.length, this.#size));
    into.set(part);
    return part.length;
  }

  /** @type {OpenFile["write"]} */
  write(bytes, { at }) {
    this.truncate(Math.max(this.#size, at + bytes.length));
    this.#bytes.set(bytes, at);
    return bytes.length;
  }

  /** @param {number} size */
  truncate(size) {
    if (usage + size - this.#size > QUOTA) throw new DOMException("", "QuotaExceededError");
    if (size > this.#bytes.length || size < this.#size) {
      const resized = new Uint8Array(size > this.#size ? Math.max(size, this.#size * 1.5) : size);
      resized.set(this.#bytes.subarray(0, size));
      this.#bytes = resized;
    }
    usage += size - this.#size;
    this.#size = size;
  }

  getSize() {
    return this.#size;
  }

  flush() {}

  close() {}
}

/** @type {Store} */
export const memoryStore = {
  async open(path) {
    const file = files.get(path) ?? new MemoryFile();
    files.set(path, file);
    return file;
  },
  // Folders are listed only for what earlier runs and other games left, and there are none.
  list: async () => [],
  async remove(path) {
    files.get(path)?.truncate(0);
    files.delete(path);
  },
  lock: async () => true,
  quota: async () => ({ quota: QUOTA, usage }),
};
