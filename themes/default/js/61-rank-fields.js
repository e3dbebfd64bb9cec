// Ranks the fields below a member, at any depth: those of the page that is open, and of a member that the query names.
/* global isNear, sum */
/* exported rankFields */

/** A page's own fields outweigh every other entry of the same name. */
const fieldWeights = { own: 3, ownPath: 8, innerPath: 3, nested: -18, perLevel: -0.1, unfinishedPath: -12, undottedPath: -10 };
/** Each owner may cost a file of fields, so few are tried where such files are many. */
const [maxFieldOwners, maxCostlyFieldOwners, fewFieldFiles] = [20, 4, 10];
const maxFieldDepth = 32;
const labelsWithFields = ["Resource", "Component", "Provider", "Function", "Method", "Type", "Enum"];

/**
 * @param {Scorer} scorer
 * @param {{entry: Entry, reading: Reading}[]} named the entries that the query names in whole
 * @param {Entry | undefined} current the member of the page that is open
 */
function rankFields(scorer, named, current) {
  if (current) {
    rankPath(scorer, current, 0, fieldWeights.ownPath);
    rankNested(scorer, current, fieldWeights.own);
  }
  for (const { entry, to, score } of likelyOwners(scorer, named)) {
    const next = scorer.query.words[to];
    const isDotted = next?.before === "." || entry.label === "Enum";
    if (next) rankPath(scorer, entry, next.offset, isDotted ? score : score + fieldWeights.undottedPath);
    rankNested(scorer, entry, entry === current ? fieldWeights.own : fieldWeights.nested + entry.weight);
  }
}

/**
 * Picks the members whose fields the rest of the query may name. The words before a member count against it.
 * @param {Scorer} scorer @param {{entry: Entry, reading: Reading}[]} named
 */
function likelyOwners(scorer, named) {
  const { words } = scorer.query;
  const owners = [];
  for (const { entry, reading } of named) {
    // Only the value of an enum is ever joined to its owner's name, as in Go's RegionNYC3.
    const startsInName = words[reading.costs.findIndex(Number.isFinite)].before === "";
    const endsInName = words[reading.to]?.before === "" && entry.label !== "Enum";
    if (!labelsWithFields.includes(entry.label) || startsInName || endsInName) continue;
    const costs = scorer.wordCosts(entry, reading);
    const hasMore = reading.to < words.length || scorer.missed(costs).length > 0;
    const score = entry.weight - Math.max(reading.cost, 0) - sum(costs.slice(0, reading.to));
    if (hasMore) owners.push({ entry, to: reading.to, score });
  }
  // Of two names, the one that takes more words leaves fewer to be fields.
  owners.sort((a, b) => b.score + b.to - a.score - a.to);
  const isCostly = (scorer.index.head.fieldStarts?.length ?? 0) > fewFieldFiles;
  return owners.slice(0, isCostly ? maxCostlyFieldOwners : maxFieldOwners);
}

/**
 * Follows the query as a path of fields.
 * @param {Scorer} scorer @param {Entry} owner @param {number} start where the path starts in the query's key @param {number} score
 */
function rankPath(scorer, owner, start, score) {
  const { query, index, ranking } = scorer;
  const steps = [{ parent: owner, offset: start }];
  const seen = new Set();
  for (const { parent, offset } of steps) {
    const rest = query.key.slice(offset);
    for (const row of index.fieldsOf(parent.id, ranking.wanted)) {
      for (const { key } of row.names) {
        const next = offset + key.length;
        const step = `${row.object} ${next}`;
        if (key === rest) {
          scorer.offer(index.fieldEntry(parent, row), score, []);
        } else if (rest.startsWith(key) && !seen.has(step) && query.words.some((word) => word.offset === next)) {
          seen.add(step);
          steps.push({ parent: index.fieldEntry(parent, row), offset: next });
        } else if (offset > 0 && (key.startsWith(rest) || (rest.length > 3 && isNear(rest, key, 1)))) {
          scorer.offer(index.fieldEntry(parent, row), score + fieldWeights.unfinishedPath - key.length / 100, []);
        }
      }
    }
  }
}

/** @param {Scorer} scorer @param {Entry} owner @param {number} weight */
function rankNested(scorer, owner, weight) {
  nestedFields(scorer.index, owner, scorer.ranking.wanted).forEach((level, depth) => {
    for (const entry of level) {
      for (const name of entry.names) {
        const reading = scorer.readShared(name);
        if (!reading) continue;
        const levelWeight = weight + depth * fieldWeights.perLevel;
        scorer.offerByName(entry, reading, levelWeight);
        // The list has no second path to a type, so a path that starts here has to be followed.
        const next = reading.isWhole && entry.id >= 0 && scorer.query.words[reading.to];
        if (next) rankPath(scorer, entry, next.offset, levelWeight + fieldWeights.innerPath - sum(scorer.wordCosts(entry, reading).slice(0, reading.to)));
      }
    }
  });
}

/** @type {WeakMap<Entry, Entry[][]>} */
const nestedFieldsByOwner = new WeakMap();

/**
 * Lists a member's fields level by level. A type is opened once, on the shortest path to it, which keeps the
 * list linear in the schema. A query that spells out another path still finds that.
 * @param {SearchIndex} index @param {Entry} owner @param {Set<string>} wanted
 */
function nestedFields(index, owner, wanted) {
  const known = nestedFieldsByOwner.get(owner);
  if (known) return known;
  /** @type {Set<string>} */
  const missing = new Set();
  const opened = new Set();
  const levels = [];
  for (let parents = [owner]; parents.length > 0 && levels.length < maxFieldDepth; parents = levels[levels.length - 1]) {
    const level = [];
    for (const parent of parents) {
      if (opened.has(parent.id)) continue;
      opened.add(parent.id);
      for (const row of index.fieldsOf(parent.id, missing)) level.push(index.fieldEntry(parent, row));
    }
    levels.push(level);
  }
  if (missing.size === 0) nestedFieldsByOwner.set(owner, levels);
  for (const file of missing) wanted.add(file);
  return levels;
}
