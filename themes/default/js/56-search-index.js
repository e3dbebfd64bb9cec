// Reads the files of a search index. internal/search/format.go describes them.
/* global parseName */
/* exported SearchIndex, addressOf, rootOf */

/**
 * @typedef {{id: number[], place: number[], name: string[], otherNames: string[], slug: string[], deprecated: boolean[],
 *   summary: string[], html: string[]}} EntryColumns
 * @typedef {{owner: number[], name: string[], otherNames: string[], anchor: string[], deprecated: boolean[],
 *   object: number[]}} FieldColumns
 * @typedef {{stamp: string, entries?: EntryColumns, named?: FieldColumns, fields?: FieldColumns,
 *   passages?: {id: number[], text: string[]}}} IndexPart
 * @typedef {IndexPart & {package: string, places?: {label: string[], name: string[], dir: string[], words: string[]},
 *   nameStarts?: string[], fieldStarts?: number[], hasText?: boolean}} IndexHead
 *
 * @typedef {{label: string, name: string, dir: string, words: Name, weight: number, entries: Entry[]}} Place
 * @typedef {{text: string, names: Name[], anchor: string, deprecated: boolean, object: number}} FieldRow
 *
 * @typedef {object} Entry Something that a search can find.
 * @property {string} label
 * @property {string} text its name, as the schema spells it
 * @property {Name[]} names that name, and then any others
 * @property {Place} place
 * @property {Entry | undefined} parent the member or the field that has this field
 * @property {string} slug the end of its address; a field's anchor
 * @property {number} id of the member whose fields lie below it; negative if there is none
 * @property {boolean} deprecated
 * @property {number} weight what it adds to a score, by its sort
 * @property {string} summary
 * @property {string} html the summary again, if its words depend on the language
 * @property {string} passage the text of a guide under this heading
 */

/**
 * What each sort of entry adds to a score, and the words that a query may use for that sort.
 * @type {Record<string, {weight: number, words: string}>}
 */
const searchLabels = {
  Resource: { weight: 0, words: "resource new args init state" },
  Component: { weight: 0, words: "component resource new args" },
  Provider: { weight: 0, words: "resource new args config configuration" },
  Package: { weight: 0, words: "package overview" },
  Guide: { weight: -1, words: "guide" },
  Changes: { weight: -1, words: "breaking versions history" },
  Function: { weight: -3, words: "function get lookup invoke data source result output args" },
  Method: { weight: -6, words: "method result args" },
  Module: { weight: -6, words: "module" },
  Section: { weight: -10, words: "guide" },
  Type: { weight: -12, words: "type input output args dict array map ptr result" },
  Enum: { weight: -12, words: "enum type" },
  Value: { weight: -18, words: "" },
  Field: { weight: -30, words: "" },
};
const deprecationCost = 10;

/**
 * Stable versions of an API rank above beta and alpha, and later ones a little above earlier.
 * @param {string} module
 */
function maturity(module) {
  const [, major = "0", stage] = /(?:^|\/)v(\d+)(alpha|beta|preview)?[^/]*$/.exec(module) ?? [];
  const recency = Math.min(Number(major), 9) / 20;
  if (!stage) return recency;
  return recency - (stage === "beta" ? 4 : 6);
}

/** The part of one package's index that has arrived. */
class SearchIndex {
  /** @type {Map<string, Name>} */
  #names = new Map();
  /** @type {Map<number, FieldRow[]>} */
  #fields = new Map();
  /** Every word and every key in it. @type {Set<string>} */
  vocabulary = new Set();
  /** @type {Map<number, Entry>} */
  entries = new Map();
  /** @type {Map<Name, Entry[]>} */
  byName = new Map();
  /** The entries that have text of a guide. @type {Entry[]} */
  written = [];
  /** The files that have been read, by their path below _data/. @type {Set<string>} */
  files = new Set();

  /** @param {string} dir the folder of the package's pages @param {IndexHead} head */
  constructor(dir, head) {
    this.dir = dir;
    this.head = head;
    this.nameFiles = (head.nameStarts ?? []).map((_, i) => `${dir}search-names-${i}.js`);
    this.textFiles = head.hasText ? [`${dir}search-text.js`] : [];
    const { label = [], name = [], dir: dirs = [], words = [] } = head.places ?? {};
    /** @type {Place[]} */
    this.places = label.map((sort, i) => ({
      label: sort, name: name[i], dir: dirs[i], words: this.#name(`${words[i]} ${searchLabels[sort].words}`),
      weight: searchLabels[sort].weight + maturity(name[i]), entries: [],
    }));
    this.read(`${dir}search.js`, head);
  }

  /** @param {string} file @param {IndexPart} part */
  read(file, { stamp, entries, named, fields, passages }) {
    if (stamp !== this.head.stamp) throw new Error(`${file} is from another build of the site`);
    entries?.id.forEach((_, i) => this.#readEntry(entries, i));
    named?.owner.forEach((id, i) => this.#list(this.fieldEntry(this.#entry(id), this.#fieldRow(named, i))));
    fields?.owner.forEach((id, i) => appendAt(this.#fields, id, this.#fieldRow(fields, i)));
    passages?.id.forEach((id, i) => {
      this.#entry(id).passage = passages.text[i];
      this.written.push(this.#entry(id));
    });
    this.files.add(file);
  }

  /**
   * Lists the files in which the names that start with a key begin.
   * @param {string} key
   */
  filesWithName(key) {
    const starts = this.head.nameStarts ?? [];
    const at = Math.max(starts.findLastIndex((start) => start <= key), 0);
    return this.nameFiles.slice(at, starts[at + 1]?.startsWith(key) ? at + 2 : at + 1);
  }

  /**
   * Returns the fields or the values of a member. If they have not arrived, it adds their file to `wanted`.
   * @param {number} id @param {Set<string>} wanted
   */
  fieldsOf(id, wanted) {
    const fields = this.#fields.get(id);
    if (!fields && id >= 0 && this.head.fieldStarts) {
      const file = `${this.dir}search-fields-${this.head.fieldStarts.findLastIndex((start) => start <= id)}.js`;
      if (!this.files.has(file)) wanted.add(file);
    }
    return fields ?? [];
  }

  /**
   * @param {Entry} parent @param {FieldRow} row
   * @returns {Entry}
   */
  fieldEntry(parent, row) {
    const label = parent.label === "Enum" ? "Value" : "Field";
    return {
      label, text: row.text, names: row.names, place: parent.place, parent, slug: row.anchor, id: row.object,
      deprecated: row.deprecated || parent.deprecated,
      weight: searchLabels[label].weight + parent.weight / 6 - (row.deprecated ? deprecationCost / 2 : 0),
      summary: "", html: "", passage: "",
    };
  }

  /** @param {number} id */
  #entry(id) {
    return /** @type {Entry} */ (this.entries.get(id));
  }

  /** @param {EntryColumns} columns @param {number} i */
  #readEntry(columns, i) {
    const id = columns.id[i];
    if (!this.entries.has(id)) {
      const [text, place, deprecated] = [columns.name[i], this.places[columns.place[i]], columns.deprecated[i]];
      const names = this.#namesOf(text, columns.otherNames[i]);
      // Terraform's data sources have no "get", and Go may have "Lookup" in its place.
      if (place.label === "Function" && /^get[A-Z]/.test(text)) names.push(this.#name(text.slice("get".length)));
      // The keys are in the order that fieldEntry has, as objects of one shape are quicker to read.
      const entry = {
        label: place.label, text, names, place, parent: undefined,
        slug: columns.slug[i].replace("*", text.toLowerCase()), id, deprecated,
        weight: place.weight + (place.label === "Module" ? maturity(text) : 0) - (deprecated ? deprecationCost : 0),
        summary: "", html: "", passage: "",
      };
      this.entries.set(id, entry);
      place.entries.push(entry);
      this.#list(entry);
    }
    this.#entry(id).summary ||= columns.summary[i];
    this.#entry(id).html ||= columns.html[i];
  }

  /**
   * @param {FieldColumns} columns @param {number} i
   * @returns {FieldRow}
   */
  #fieldRow(columns, i) {
    const text = columns.name[i];
    const names = this.#namesOf(text, columns.otherNames[i]);
    return { text, names, anchor: columns.anchor[i].replace("*", text), deprecated: columns.deprecated[i], object: columns.object[i] };
  }

  /** @param {Entry} entry */
  #list(entry) {
    for (const name of entry.names) appendAt(this.byName, name, entry);
  }

  /** @param {string} text @param {string} others */
  #namesOf(text, others) {
    return (others ? [text, ...others.split(" ")] : [text]).map((spelling) => this.#name(spelling));
  }

  /** @param {string} text */
  #name(text) {
    let name = this.#names.get(text);
    if (!name) {
      name = parseName(text, this.vocabulary);
      this.#names.set(text, name);
    }
    return name;
  }
}

/**
 * @template K, V
 * @param {Map<K, V[]>} lists @param {K} key @param {V} value
 */
function appendAt(lists, key, value) {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/**
 * Returns the member that a field lies in, at any depth, or else the entry itself.
 * @param {Entry} entry
 * @returns {Entry}
 */
function rootOf(entry) {
  return entry.parent ? rootOf(entry.parent) : entry;
}

/**
 * Returns an entry's address, from the site's root.
 * @param {Entry} entry
 * @returns {string}
 */
function addressOf(entry) {
  if (!entry.parent) return entry.place.dir + entry.slug;
  if (entry.parent.parent) return `${addressOf(entry.parent)}.${entry.slug}`;
  return `${addressOf(entry.parent).split("#")[0]}#${entry.slug}`;
}
