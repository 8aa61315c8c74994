import { downloadWhole } from "./download.js";
import * as shelf from "./storage/own-lists.js";

/** A link names a word list that this device does not have. */
export class MissingListError extends Error {}

/** The bytes of every word list: the site's, and the user's own. */
export class WordLists {
  #config;
  #store;
  /** @type {Map<string, Promise<ArrayBuffer>>} */
  #downloads = new Map();
  #opened;

  /**
   * @param {Config} config
   * @param {import("./store.js").Store} store
   */
  constructor(config, store) {
    this.#config = config;
    this.#store = store;
    this.#opened = shelf.loadAll().then(
      (ownLists) => store.set({ ownLists }),
      () => {}, // storage is blocked, which adding a list reports
    );
  }

  /**
   * @param {string} id
   * @param {string} [name] What a link calls the list.
   * @returns {Promise<{name: string, bytes: ArrayBuffer}>}
   */
  async get(id, name = id) {
    const published = this.#config.lists.find((list) => list.id === id);
    if (published) return { name: published.title, bytes: await this.#download(published) };
    await this.#opened;
    const own = this.#store.state.ownLists.find((list) => list.id === id);
    if (own) return own;
    throw new MissingListError(
      `This link needs the word list “${name}”, which is not on this device. ` +
        "Ask its sender for the file and add it, or choose another list.",
    );
  }

  /** @param {Config["lists"][number]} list */
  #download({ id, url, size }) {
    let bytes = this.#downloads.get(id);
    if (!bytes) {
      bytes = downloadWhole(url, { size }).then((response) => response.arrayBuffer());
      bytes.catch(() => this.#downloads.delete(id));
      this.#downloads.set(id, bytes);
    }
    return bytes;
  }

  /**
   * The titles of the bundled lists that have `word`.
   * @param {string} word
   */
  async whichHave(word) {
    const bundled = this.#config.lists.filter((list) => list.bundled);
    const files = await Promise.all(bundled.map((list) => this.#download(list)));
    const has = files.map((bytes) =>
      `\n${new TextDecoder().decode(bytes)}`.includes(`\n${word}\n`),
    );
    return bundled.filter((_, at) => has[at]).map((list) => list.title);
  }

  /**
   * Makes a list usable at once, then tries to keep it. Rejects if it could not be kept.
   * @param {Omit<OwnList, "format">} list
   */
  async add(list) {
    await this.#opened;
    const record = { ...list, format: shelf.FORMAT };
    this.#store.set({ ownLists: [...this.#without(list.id), record] });
    await shelf.save(record);
  }

  /** @param {string} id */
  async remove(id) {
    this.#store.set({ ownLists: this.#without(id) });
    await shelf.remove(id);
  }

  /** @param {string} id */
  #without(id) {
    return this.#store.state.ownLists.filter((list) => list.id !== id);
  }
}
