// Reads search indexes and ranks their entries. render/search.go describes the format.
/* global letters */
/* exported readIndex, rank */

/**
 * @typedef {{package: string, strings: string[], items: number[][]}} Index
 * @typedef {object} Hit
 * @property {string} label
 * @property {string} name
 * @property {string} key the letters of its name
 * @property {string} place where it is, for the reader
 * @property {string} path
 * @property {string} summary
 * @property {boolean} deprecated
 * @property {string[]} context the words of its package, module and owner
 * @property {number} weight
 * @typedef {{byName: Map<string, Hit[]>, byOtherName: Map<string, Hit[]>, summaries: [string, Hit][]}} Corpus
 */

/** @type {Record<string, number>} */
const labelWeights = { Resource: 14, Component: 14, Provider: 14, Package: 14, Guide: 12, Function: 11, Method: 9, Module: 7, Type: 3, Enum: 3 };

/** @param {string} text */
const wordsOf = (text) => text.split(/[\s:./#]+/).map(letters).filter(Boolean);

/**
 * Stable versions rank above beta and alpha, and later ones a little above earlier.
 * @param {string} module
 */
function maturity(module) {
  const [, major, stage] = /(?:^|\/)v(\d+)(alpha|beta|preview)?[^/]*$/.exec(module) ?? [];
  return Math.min(Number(major ?? 0), 9) / 20 - (stage ? (stage === "beta" ? 4 : 6) : 0);
}

/** @param {Index} index @param {Corpus} corpus */
function readIndex(index, corpus) {
  const { strings } = index;
  /** @type {string[]} */
  const keys = Array(strings.length);
  /** @param {number} name */
  const keyOf = (name) => (keys[name] ??= letters(strings[name]));
  /** @param {Map<string, Hit[]>} map @param {string} key @param {Hit} hit */
  const file = (map, key, hit) => key && (map.get(key)?.push(hit) || map.set(key, [hit]));
  /** @param {Hit} hit @param {string} others */
  const add = (hit, others) => {
    file(corpus.byName, hit.key, hit);
    if (others) for (const other of others.split(" ")) file(corpus.byOtherName, other.replace("*", hit.key), hit);
  };
  const named = new Set();
  for (const item of index.items) {
    const [label, name, module, other, address, summary] = item.slice(0, 6).map((i) => strings[i]);
    const path = address.replace("*", name.toLowerCase());
    const context = wordsOf(`${index.package} ${module} ${other}`);
    // A type with a resource's name only mirrors that resource.
    const mirror = label === "Type" && named.has(`${module} ${name}`);
    named.add(`${module} ${name}`);
    const weight = labelWeights[label] + maturity(label === "Module" ? name : module) - item[7] * 18 - (mirror ? 14 : 0);
    const hit = { label, name, key: keyOf(item[1]), place: module, path, summary, deprecated: item[7] === 1, context, weight };
    add(hit, strings[item[6]]);
    if (summary) corpus.summaries.push([summary.split("\0")[0].toLowerCase(), hit]);
    const [place, page, fieldContext] = [`${module} ${name}`.trim(), path.split("#")[0], [...context, hit.key]];
    for (let i = 8; i < item.length; i += 4) {
      const field = strings[item[i]];
      // With the keys in the order above, all hits have one shape, which keeps ranking fast.
      add({
        label: "Field", name: field, key: keyOf(item[i]), place, path: `${page}#${strings[item[i + 1]].replace("*", field)}`, summary: "",
        deprecated: hit.deprecated || item[i + 3] === 1, context: fieldContext, weight: weight / 2 - 24 - item[i + 3] * 9 - name.length / 100,
      }, strings[item[i + 2]]);
    }
  }
}

/**
 * Whether at most `budget` insertions, deletions, changes or swaps turn the rest of a into the rest of b.
 * @param {string} a @param {string} b @param {number} budget
 * @returns {boolean}
 */
function near(a, b, budget, i = 0, j = 0) {
  while (i < a.length && a[i] === b[j]) {
    i++;
    j++;
  }
  if (i >= a.length || j >= b.length) return a.length - i + b.length - j <= budget;
  if (budget === 0 || Math.abs(a.length - i - (b.length - j)) > budget) return false;
  const swapped = a[i] === b[j + 1] && a[i + 1] === b[j];
  return (swapped && near(a, b, budget - 1, i + 2, j + 2)) || near(a, b, budget - 1, i + 1, j + 1) ||
    near(a, b, budget - 1, i + 1, j) || near(a, b, budget - 1, i, j + 1);
}

/**
 * How well a name matches what was typed, from 0 to 100.
 * @param {string} key @param {string} typed
 */
function closeness(key, typed) {
  const at = key.indexOf(typed);
  if (at >= 0) return key === typed ? 100 : (at === 0 ? 58 : 42) + (12 * typed.length) / key.length;
  if (typed.length < 4 || Math.abs(key.length - typed.length) > 2) return 0;
  return near(key, typed, 1) ? 50 : typed.length > 7 && near(key, typed, 2) ? 32 : 0;
}

/**
 * What it costs a hit that a word of the query is only partly in its context, or not at all.
 * @param {Hit} hit @param {string} word
 */
function penalty(hit, word) {
  if (word === "index" || hit.context.includes(word)) return 0;
  return hit.key.includes(word) || hit.context.some((part) => part.startsWith(word)) ? 8 : Infinity;
}

/**
 * Picks the highest scores without sorting them all. Of equals, the earlier stays ahead.
 * @param {Map<Hit, number>} scores @param {number} limit
 */
function best(scores, limit) {
  /** @type {{hit: Hit, score: number}[]} */
  const kept = [];
  scores.forEach((score, hit) => {
    if (kept.length === limit && score <= kept[limit - 1].score) return;
    kept.splice(kept.findLastIndex((other) => other.score >= score) + 1, 0, { hit, score });
    if (kept.length > limit) kept.pop();
  });
  return kept.map(({ hit }) => hit);
}

/**
 * Returns the best hits for a query.
 * @param {Corpus} corpus @param {string} query @param {number} limit
 */
function rank(corpus, query, limit) {
  const words = wordsOf(query.replace(/^\s*pulumi[._/-]/i, "")).slice(0, 8);
  /** @type {Map<Hit, number>} */
  const scores = new Map();
  /** Scores the hits whose context has the words that their name did not use.
   * @param {Hit[]} hits @param {number} score @param {string[]} rest */
  const offer = (hits, score, rest) => {
    for (const hit of hits) {
      let total = score + hit.weight;
      for (let i = 0; i < rest.length && total > -Infinity; i++) total -= penalty(hit, rest[i]);
      if (total > -Infinity && total > (scores.get(hit) ?? -Infinity)) scores.set(hit, total);
    }
  };

  // The name may be all of the words, the last few or the first few. The others say where it is.
  const readings = words.flatMap((_, i) => [
    { typed: words.slice(i).join(""), rest: words.slice(0, i), cost: i ? 3 : 0 },
    ...(i ? [{ typed: words.slice(0, i).join(""), rest: words.slice(i), cost: 6 }] : []),
  ]);
  for (const { typed, rest, cost } of readings) {
    offer(corpus.byOtherName.get(typed) ?? [], 96 - cost, rest);
    corpus.byName.forEach((hits, key) => {
      const score = closeness(key, typed);
      if (score && (typed.length > 1 || score > 57)) offer(hits, score - cost, rest);
    });
  }
  if (words.length && scores.size < limit) {
    corpus.byOtherName.forEach((hits, key) => {
      const score = closeness(key, readings[0].typed);
      if (score) offer(hits, score - 12, []);
    });
    const said = query.toLowerCase().split(/\s+/);
    for (const [summary, hit] of corpus.summaries) {
      if (said.every((word) => summary.includes(word))) offer([hit], 0, []);
    }
  }
  return best(scores, limit);
}
