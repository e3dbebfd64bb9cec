// Fetches as much of the search indexes as a query needs.
/* global loadData, SearchIndex, parseQuery, rank, addressOf */
/* exported Searcher */

/** As many files of names as this are fetched before a query needs them: all of those of most packages. */
const eagerNameFiles = 14;
/** In a site of more packages than this, a name is first sought in the heads and in the current package alone. */
const fewPackages = 8;

/** Searches some packages of the site. */
class Searcher {
  /** @type {Map<string, SearchIndex>} */
  #indexes = new Map();
  /** @type {Map<string, "loading" | "read" | "failed">} */
  #files = new Map();
  /** @type {Entry | undefined} */
  #member;

  /**
   * @param {{dir: string, path: string, title: string}} page the page that is open, and the folder of its package
   * @param {() => void} onArrival is called when a file has arrived, or has failed to
   */
  constructor(page, onArrival) {
    this.page = page;
    this.onArrival = onArrival;
  }

  /**
   * Ranks what has arrived, and asks for what is missing.
   * @param {string} text
   * @param {string[]} dirs the folders of the packages to search; "" for the site's own guides
   * @param {"likely" | "all"} reach whether a query that nothing matches well may fetch every name
   */
  find(text, dirs, reach) {
    for (const dir of dirs) {
      this.#fetch(`${dir}search.js`, (head) => this.#indexes.set(dir, new SearchIndex(dir, /** @type {IndexHead} */ (head))));
    }
    const indexes = dirs.flatMap((dir) => this.#indexes.get(dir) ?? []);
    const query = parseQuery(text);
    const { hits, wanted } = rank(query, indexes, { dir: this.page.dir, member: this.#currentMember() });
    const isSure = hits[0] ? hits[0].missed.length === 0 : query.key.length < 4;
    const keys = likelyKeys(query, isSure ? /[.:]/ : /./);

    this.#fetchEagerly(indexes);
    for (const index of indexes) {
      const isLikely = dirs.length <= fewPackages || index.dir === this.page.dir || index === hits[0]?.index;
      if (isLikely) this.#fetchParts(index, keys.flatMap((key) => index.filesWithName(key)));
      if (index.dir) this.#fetchParts(index, [...wanted].filter((file) => file.startsWith(index.dir)));
    }
    // The file with the best hit's name has its summary.
    if (hits[0] && !hits[0].entry.parent) this.#fetchParts(hits[0].index, hits[0].index.filesWithName(hits[0].entry.names[0].key).slice(0, 1));
    const unfetched = isSure ? [] : indexes.filter((index) => allNames(index).some((file) => !this.#files.has(file)));
    if (reach === "all" && !this.#has("loading")) {
      for (const index of unfetched) this.#fetchParts(index, allNames(index));
    }
    return { hits, isSure, isLoading: this.#has("loading") || unfetched.length > 0, hasFailed: this.#has("failed") };
  }

  /** Lets the next search ask again for the files that failed. */
  retry() {
    for (const [file, state] of this.#files) {
      if (state === "failed") this.#files.delete(file);
    }
  }

  /** @param {"loading" | "failed"} state */
  #has(state) {
    return [...this.#files.values()].includes(state);
  }

  /** Finds the entry of the open page, which for a type may take a file of names. */
  #currentMember() {
    const index = this.#indexes.get(this.page.dir);
    if (this.#member || !index || !this.page.title) return this.#member;
    for (const entry of index.entries.values()) {
      if (entry.text === this.page.title && addressOf(entry) === this.page.path) this.#member = entry;
    }
    if (!this.#member) this.#fetchParts(index, index.filesWithName(parseQuery(this.page.title).key));
    return this.#member;
  }

  /** @param {SearchIndex[]} indexes */
  #fetchEagerly(indexes) {
    let allowance = eagerNameFiles;
    for (const index of indexes) {
      const files = allNames(index);
      if (files.length > allowance) continue;
      allowance -= files.length;
      this.#fetchParts(index, files);
    }
  }

  /** @param {SearchIndex} index @param {string[]} files */
  #fetchParts(index, files) {
    for (const file of files) this.#fetch(file, (part) => index.read(file, /** @type {IndexPart} */ (part)));
  }

  /** @param {string} file @param {(value: unknown) => void} read */
  async #fetch(file, read) {
    if (this.#files.has(file)) return;
    this.#files.set(file, "loading");
    try {
      read(await loadData(file));
      this.#files.set(file, "read");
    } catch {
      this.#files.set(file, "failed");
    }
    this.onArrival();
  }
}

/** @param {SearchIndex} index */
function allNames(index) {
  return [...index.textFiles, ...index.nameFiles];
}

/**
 * Lists the keys that a name in the query may have: its last words, with and without those such as New and Args.
 * @param {Query} query @param {RegExp} marks what may stand before the name, if it is not the whole query
 */
function likelyKeys({ key, words }, marks) {
  const ending = words[words.findLastIndex((word) => !word.isFiller) + 1];
  const starts = words.filter((word, i) => i === 0 || marks.test(word.before));
  const first = words.find((word) => !word.isFiller);
  if (first) starts.push(first);
  const keys = starts.flatMap(({ offset }) => [key.slice(offset), key.slice(offset, ending?.offset)]);
  return keys.filter((candidate) => candidate.length > 1);
}
