// Browser storage that never throws: it can be missing, blocked or full at any moment.

/** The format of every entry but the history, which has its own. */
const ENTRY_FORMAT = 1;

export class Shelf {
  #storage;
  #prefix;
  /**
   * What storage refused, and the text that it would have replaced. It serves until the page closes, or another tab writes.
   * @type {Map<string, { text: string, over: string | null }>}
   */
  #refused = new Map();

  /**
   * @param {() => Storage | undefined} storage a function, because even naming blocked storage throws
   * @param {string} path the site's, since several sites can share an origin
   */
  constructor(storage, path) {
    this.#storage = storage;
    this.#prefix = `guesswork:${path}:`;
  }

  /** @param {string} name */
  #get(name) {
    try {
      return this.#storage()?.getItem(this.#prefix + name) ?? null;
    } catch {
      return null;
    }
  }

  /** @param {string} name @param {string | null} text */
  #set(name, text) {
    try {
      const storage = this.#storage();
      if (text === null) storage?.removeItem(this.#prefix + name);
      else storage?.setItem(this.#prefix + name, text);
      return Boolean(storage);
    } catch {
      return false;
    }
  }

  /** @param {string} name */
  read(name) {
    const [stored, refused] = [this.#get(name), this.#refused.get(name)];
    return refused?.over === stored ? refused.text : stored;
  }

  /** @param {string} name @param {string | null} text null removes the entry */
  write(name, text) {
    if (this.#set(name, text) || text === null) this.#refused.delete(name);
    else this.#refused.set(name, { text, over: this.#get(name) });
  }

  /**
   * An entry's fields; none if it is missing, unreadable or of another format.
   * @param {string} name
   * @returns {Record<string, any>}
   */
  load(name) {
    try {
      const fields = JSON.parse(this.read(name) ?? "");
      return fields.format === ENTRY_FORMAT ? fields : {};
    } catch {
      return {};
    }
  }

  /**
   * The list in an entry, which goes by the entry's own name.
   * @param {string} name
   * @returns {any[]}
   */
  list(name) {
    const items = this.load(name)[name];
    return Array.isArray(items) ? items.filter(Boolean) : [];
  }

  /** @param {string} name @param {object} fields */
  save(name, fields) {
    this.write(name, JSON.stringify({ format: ENTRY_FORMAT, ...fields }));
  }

  /** Whether what was written will outlast the page, with room for about one more record. */
  isDurable() {
    return !this.#refused.size && this.#set("probe", " ".repeat(256)) && this.#set("probe", null);
  }
}

/** A shelf that lasts as long as it is held, and that no other tab sees. */
export function scratchShelf() {
  return new Shelf(() => undefined, "");
}
