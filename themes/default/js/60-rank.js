// Scores the entries of search indexes against a query. docs/search.md explains the scores.
/* global findTerm, withoutTypos, addressOf, rankFields */
/* exported rank */

/**
 * @typedef {object} Hit
 * @property {Entry} entry
 * @property {SearchIndex} index
 * @property {string} address
 * @property {number} score
 * @property {Word[]} missed the words of the query that matter, and that it lacks
 *
 * @typedef {object} Reading How a query reads as one name.
 * @property {number[]} costs for each word of the query; Infinity if the name lacks it
 * @property {number} cost for the part of the name that the query lacks; negative for an exact name
 * @property {boolean} isWhole whether the query has all of the name
 * @property {number} to the word after the last that the name has
 */

const maxHits = 20;
/** What scores this far below the best hit is noise. */
const scoreRange = 42;
const rankCosts = {
  // For a name.
  exactName: -4, reordered: 3, partialName: 12, uncovered: 13, moduleMember: 7,
  // For a word of the query.
  context: 1, text: 3, repeated: 6, filler: 6, dropped: 17, droppedLetter: 2, droppedFromName: 10,
};
const rankWeights = { currentPackage: 5, passage: -26, summary: -32, quotation: 6 };

/** The best hits so far, best first, with each address once. */
class Ranking {
  /** @type {Hit[]} */
  hits = [];
  /** The files that would add hits. @type {Set<string>} */
  wanted = new Set();
  /** The score that a new hit must pass. */
  floor = -Infinity;

  /** @param {Omit<Hit, "address">} found */
  offer(found) {
    if (found.score <= this.floor) return;
    const address = addressOf(found.entry);
    const twin = this.hits.findIndex((hit) => hit.address === address);
    if (twin >= 0 && this.hits[twin].score >= found.score) return;
    if (twin >= 0) this.hits.splice(twin, 1);
    this.hits.splice(this.hits.findLastIndex((hit) => hit.score >= found.score) + 1, 0, { ...found, address });
    this.hits = this.hits.slice(0, maxHits).filter((hit) => hit.score > this.hits[0].score - scoreRange);
    this.floor = this.hits[maxHits - 1]?.score ?? this.hits[0].score - scoreRange;
  }
}

/** Holds one query against one index. */
class Scorer {
  /** @type {Map<Name, Reading | undefined>} */
  #contexts = new Map();

  /** @param {Query} query @param {SearchIndex} index @param {Ranking} ranking @param {number} bonus for all of its hits */
  constructor(query, index, ranking, bonus) {
    this.query = query;
    this.index = index;
    this.ranking = ranking;
    this.bonus = bonus;
    this.terms = withoutTypos(query, index.vocabulary);
    this.dropCosts = query.words.map((word, i) => dropCost(word, query.words[i + 1]));
  }

  /**
   * @param {Name} name
   * @returns {Reading | undefined} undefined if the name has no word of the query
   */
  read(name) {
    const phrase = this.query.phrases.get(name.key);
    let costs = phrase && this.query.words.map((_, i) => (i >= phrase.from && i < phrase.to ? 0 : Infinity));
    /** @type {Match[] | undefined} */
    let matches;
    for (const term of this.terms) {
      const match = findTerm(term, name);
      if (!match) continue;
      (matches ??= []).push(match);
      costs ??= this.query.words.map(() => Infinity);
      const cost = (phrase ? rankCosts.repeated : 0) + match.cost / (term.to - term.from);
      for (let i = term.from; i < term.to; i++) costs[i] = Math.min(costs[i], cost);
    }
    if (!costs) return undefined;
    if (phrase) return { costs, cost: this.query.key.endsWith(name.key) ? rankCosts.exactName : 0, isWhole: true, to: phrase.to };
    const uncovered = 1 - coveredLength(matches ?? []) / name.key.length;
    const cost = uncovered === 0 ? rankCosts.reordered : rankCosts.partialName + rankCosts.uncovered * uncovered;
    return { costs, cost, isWhole: uncovered === 0, to: costs.findLastIndex(Number.isFinite) + 1 };
  }

  /**
   * Reads a name that many entries share.
   * @param {Name} name
   */
  readShared(name) {
    if (!this.#contexts.has(name)) this.#contexts.set(name, this.read(name));
    return this.#contexts.get(name);
  }

  /**
   * Returns what each word costs an entry: the least that it costs in its name, in what it lies in, or dropped.
   * @param {Entry} entry @param {Reading | undefined} reading of its name
   */
  wordCosts(entry, reading) {
    const costs = [...this.dropCosts];
    lowerCosts(costs, reading, 0);
    lowerCosts(costs, this.readShared(entry.place.words), rankCosts.context);
    for (let above = entry.parent; above; above = above.parent) lowerCosts(costs, this.readShared(above.names[0]), rankCosts.context);
    return costs;
  }

  /**
   * @param {Entry} entry @param {number} score before the words are paid for @param {number[]} costs of the words
   */
  offer(entry, score, costs) {
    const total = score + this.bonus - sum(costs);
    if (total > this.ranking.floor) this.ranking.offer({ entry, index: this.index, score: total, missed: this.missed(costs) });
  }

  /** @param {number[]} costs of the first words, or of all */
  missed(costs) {
    return this.query.words.filter((word, i) => costs[i] >= this.dropCosts[i] && !word.isFiller && word.text.length > 3);
  }

  /** @param {Entry} entry @param {Reading} reading @param {number} weight */
  offerByName(entry, reading, weight) {
    const score = weight - reading.cost;
    if (score + this.bonus > this.ranking.floor) this.offer(entry, score, this.wordCosts(entry, reading));
  }
}

/**
 * Returns what it costs a result to lack a word. A long word says more than a short one, and so does part of a name.
 * @param {Word} word @param {Word | undefined} next
 */
function dropCost(word, next) {
  if (word.isFiller) return rankCosts.filler;
  const isInName = [word.before, next?.before].some((marks) => marks === "" || marks === "_");
  return rankCosts.dropped + rankCosts.droppedLetter * Math.min(word.text.length, 10) + (isInName ? rankCosts.droppedFromName : 0);
}

/** @param {number[]} costs */
function sum(costs) {
  return costs.reduce((total, cost) => total + cost, 0);
}

/** @param {number[]} costs @param {Reading | undefined} reading @param {number} extra */
function lowerCosts(costs, reading, extra) {
  for (let i = 0; reading && i < costs.length; i++) costs[i] = Math.min(costs[i], reading.costs[i] + extra);
}

/** @param {Match[]} matches which may overlap */
function coveredLength(matches) {
  let [length, end] = [0, 0];
  for (const match of matches.sort((a, b) => a.start - b.start)) {
    length += Math.max(match.end - Math.max(match.start, end), 0);
    end = Math.max(end, match.end);
  }
  return length;
}

/**
 * Offers the entries whose names have words of the query, and returns those that it names in whole.
 * @param {Scorer} scorer
 */
function rankNames(scorer) {
  /** @type {{entry: Entry, reading: Reading}[]} */
  const named = [];
  scorer.index.byName.forEach((entries, name) => {
    const reading = scorer.read(name);
    if (!reading) return;
    for (const entry of entries) {
      scorer.offerByName(entry, reading, entry.weight);
      if (reading.isWhole && !entry.parent) named.push({ entry, reading });
    }
  });
  return named;
}

/**
 * Offers the resources of a module that the query names, and those of the modules in it.
 * @param {Scorer} scorer @param {Entry} module @param {Reading} reading
 */
function rankModule(scorer, module, reading) {
  const costs = scorer.wordCosts(module, reading);
  if (scorer.missed(costs).length > 0) return;
  const score = module.weight - reading.cost - rankCosts.moduleMember;
  for (const place of scorer.index.places) {
    if (!["Resource", "Component"].includes(place.label) || !`${place.name}/`.startsWith(`${module.text}/`)) continue;
    // A short name is more likely the main thing, as Bucket is beside BucketPolicy.
    for (const entry of place.entries) scorer.offer(entry, score + entry.weight - entry.text.length / 100, costs);
  }
}

/**
 * Offers entries by the words in some text of theirs.
 * @param {Scorer} scorer @param {Entry[]} entries @param {"passage" | "summary"} kind
 */
function rankText(scorer, entries, kind) {
  const { words, terms } = scorer.query;
  const sought = terms.filter((term) => term.to === term.from + 1 && !words[term.from].isFiller && term.text.length > 1);
  const patterns = sought.map((term) => new RegExp(`(?<![a-z\\d])${term.stem}`, "i"));
  const quotation = new RegExp(words.map((word) => word.text).join("\\W*"), "i");
  for (const entry of entries) {
    const found = entry[kind] ? sought.filter((_, i) => patterns[i].test(entry[kind])) : [];
    // One word of many in a text says too little.
    if (found.length === 0 || found.length * 3 < sought.length) continue;
    const costs = scorer.wordCosts(entry, scorer.read(entry.names[0]));
    for (const term of found) costs[term.from] = Math.min(costs[term.from], rankCosts.text);
    const isQuoted = words.length > 1 && quotation.test(entry[kind]);
    if (isQuoted) costs.fill(0);
    scorer.offer(entry, rankWeights[kind] + entry.weight / 6 + (isQuoted ? rankWeights.quotation : 0), costs);
  }
}

/**
 * Ranks what has arrived of some indexes.
 * @param {Query} query @param {SearchIndex[]} indexes
 * @param {{dir: string, member: Entry | undefined}} here the package and the member of the page that is open
 */
function rank(query, indexes, here) {
  const ranking = new Ranking();
  if (query.words.length === 0) return ranking;
  const scorers = indexes.map((index) => new Scorer(query, index, ranking, index.dir === here.dir ? rankWeights.currentPackage : 0));
  for (const scorer of scorers) {
    const named = rankNames(scorer);
    for (const { entry, reading } of named) {
      if (entry.label === "Module") rankModule(scorer, entry, reading);
    }
    rankFields(scorer, named, scorer.index.dir === here.dir ? here.member : undefined);
    rankText(scorer, scorer.index.written, "passage");
  }
  // Summaries are many, so they are read only to fill a short list, or for a word that the best hit lacks.
  const missed = ranking.hits.length < maxHits / 2 ? query.words : ranking.hits[0].missed;
  if (missed.length > 0) {
    const pattern = new RegExp(missed.map((word) => word.text.replace(/(?<=..)(i?es|s|y)$/, "")).join("|"), "i");
    for (const scorer of scorers) {
      rankText(scorer, [...scorer.index.entries.values()].filter((entry) => pattern.test(entry.summary)), "summary");
    }
  }
  return ranking;
}
