// Splits names and queries into words, and says how well a word of a query matches a name.
/* exported parseName, parseQuery, withoutTypos, findTerm, isNear */

/**
 * @typedef {object} Name
 * @property {string} key its letters and digits in lower case, which all its spellings share
 * @property {number[]} bounds the offsets in the key at which a word starts or ends
 *
 * @typedef {object} Term A word of a query, or several that were typed as one name.
 * @property {string} text
 * @property {number} from its first word
 * @property {number} to the word after its last
 * @property {string[]} forms the text, and its singulars and plurals
 * @property {string} stem what all of the forms start with
 * @property {string[]} mistyped the forms that may hold a typo
 * @property {boolean} isLast whether the reader may still be typing it
 *
 * @typedef {object} Word
 * @property {string} text
 * @property {number} offset where it starts in the query's key
 * @property {string} before the marks before it; "" inside a name in camel case
 * @property {boolean} isFiller
 *
 * @typedef {object} Query
 * @property {string} key
 * @property {Word[]} words
 * @property {Term[]} terms
 * @property {Map<string, {from: number, to: number}>} phrases every run of words, by its key
 *
 * @typedef {{start: number, end: number, cost: number}} Match
 */

/** What each way of matching takes from a score. An exact word costs nothing. */
const matchCosts = { plural: 2, unfinished: 4, shortened: 8, typo: 10, inside: 14 };

/** A longer query keeps its last words, where a pasted name has its own. */
const [maxQueryWords, maxQueryLength] = [30, 400];

/** Words that people put around a name, and that SDKs add to one. It costs little if a result lacks them. */
const fillerWords = new Set(
  `a an and are can create do does for from how i in is make my of on or the to use using what with
  args array async await com const data dict function functions get import index init input inputs invoke lookup
  map new output outputs ptr pulumi resource result source state type types builder example docs`.split(/\s+/),
);

const camelCaseJoints = /(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/;
const wordsWithMarks = /([^\p{L}\p{N}]*)([\p{L}\p{N}]+)/gu;

/**
 * @param {string} text
 * @returns {Word[]}
 */
function splitWords(text) {
  const words = [];
  let offset = 0;
  for (const [, marks, run] of ` ${text}`.matchAll(wordsWithMarks)) {
    let before = marks;
    for (const part of run.split(camelCaseJoints)) {
      const lower = part.toLowerCase();
      words.push({ text: lower, offset, before, isFiller: fillerWords.has(lower) });
      offset += lower.length;
      before = "";
    }
  }
  return words;
}

/**
 * @param {string} text
 * @param {Set<string>} vocabulary is given the words of the name
 * @returns {Name}
 */
function parseName(text, vocabulary) {
  const words = splitWords(text);
  const key = words.map((word) => word.text).join("");
  for (const word of words) vocabulary.add(word.text);
  vocabulary.add(key);
  return { key, bounds: [...words.map((word) => word.offset), key.length] };
}

/**
 * @param {string} text
 * @returns {Query}
 */
function parseQuery(text) {
  const plain = text.slice(-maxQueryLength)
    .replace(/\[\d*\]/g, "") // the index in ports[0].name
    .replace(/\/(\w+)(?=:\1\b)/i, "") // the repeated name in ec2/vpc:Vpc
    .replace(/(?<=[a-z]{3})(args|dict|output|result)(?=(dict)?\b)/g, (ending) => ending[0].toUpperCase() + ending.slice(1));
  const all = splitWords(plain).slice(-maxQueryWords);
  const isAllFiller = all.every((word) => word.isFiller);
  const words = all.map((word) => ({ ...word, offset: word.offset - all[0].offset, isFiller: word.isFiller && !isAllFiller }));
  const key = words.map((word) => word.text).join("");
  /** @type {Query} */
  const query = { key, words, terms: [], phrases: new Map() };
  for (let from = 0; from < words.length; from++) {
    let phrase = "";
    let isOneName = words[from].before !== "";
    for (let to = from + 1; to <= words.length; to++) {
      phrase += words[to - 1].text;
      if (!query.phrases.has(phrase)) query.phrases.set(phrase, { from, to });
      const endsName = words[to]?.before !== "";
      if (to === from + 1 || (isOneName && endsName)) query.terms.push(makeTerm(phrase, from, to, words.length));
      if (endsName) isOneName = false;
    }
  }
  return query;
}

/**
 * @param {string} text @param {number} from @param {number} to @param {number} wordCount
 * @returns {Term}
 */
function makeTerm(text, from, to, wordCount) {
  const singulars = [text.replace(/(?<=..)s$/, ""), text.replace(/(?<=[sxh])es$/, ""), text.replace(/(?<=..)ies$/, "y")];
  const plurals = text.length < 3 ? [] : [`${text}s`, `${text}es`, text.replace(/y$/, "ies")];
  const forms = [...new Set([text, ...singulars, ...plurals])];
  let stem = text;
  while (!forms.every((form) => form.startsWith(stem))) stem = stem.slice(0, -1);
  const mistyped = [...new Set([text, singulars[0]])].filter((form) => form.length > 3 || /^[a-z]{3}$/.test(form));
  return { text, from, to, forms, stem, mistyped, isLast: to === wordCount };
}

/**
 * Returns the terms of a query, of which those that a package really has are taken as meant.
 * @param {Query} query @param {Set<string>} vocabulary
 */
function withoutTypos(query, vocabulary) {
  /** @param {Word} word */
  const isKnown = (word) => word.isFiller || vocabulary.has(word.text);
  return query.terms.map((term) => {
    const isMeant = term.forms.some((form) => vocabulary.has(form)) || query.words.slice(term.from, term.to).every(isKnown);
    return isMeant ? { ...term, mistyped: [] } : term;
  });
}

/**
 * Returns the best match of a term in a name.
 * @param {Term} term @param {Name} name
 */
function findTerm(term, name) {
  /** @type {Match | undefined} */
  let best;
  for (let at = name.key.indexOf(term.stem); at >= 0; at = name.key.indexOf(term.stem, at + 1)) {
    const match = matchAt(term, name, at);
    if (match && match.cost < (best?.cost ?? Infinity)) best = match;
  }
  if (best && best.cost <= matchCosts.plural) return best;
  const typo = findTypo(term, name);
  // A word that lacks only its last letter is as good as whole.
  if (typo && best && typo.start === best.start) return { ...typo, cost: Math.min(typo.cost, best.cost) };
  return typo && typo.cost < (best?.cost ?? Infinity) ? typo : best;
}

/**
 * @param {Term} term @param {Name} name @param {number} start
 * @returns {Match | undefined}
 */
function matchAt(term, { key, bounds }, start) {
  const startsWord = bounds.includes(start);
  if (startsWord) {
    for (const form of term.forms) {
      const end = start + form.length;
      if (bounds.includes(end) && key.startsWith(form, start)) return { start, end, cost: form === term.text ? 0 : matchCosts.plural };
    }
  }
  if (!key.startsWith(term.text, start)) return undefined;
  const end = start + term.text.length;
  if (startsWord && term.isLast) return { start, end, cost: matchCosts.unfinished };
  if (term.text.length < 3) return undefined;
  return { start, end, cost: startsWord ? matchCosts.shortened : matchCosts.inside };
}

/**
 * Finds whole words of a name that are one typo from a term, or two from a long one.
 * @param {Term} term @param {Name} name
 * @returns {Match | undefined}
 */
function findTypo(term, { key, bounds }) {
  /** @type {Match | undefined} */
  let best;
  for (const text of term.mistyped) {
    const budget = text.length < 9 ? 1 : 2;
    for (const start of bounds) {
      // This test is quick, and passes only few words.
      if (key[start] !== text[0] && key[start] !== text[1] && key[start + 1] !== text[0] && key[start + 1] !== text[1]) continue;
      for (const end of bounds) {
        if (Math.abs(end - start - text.length) > budget || !isNear(text, key.slice(start, end), budget)) continue;
        const isOneTypo = budget === 1 || isNear(text, key.slice(start, end), 1);
        const cost = matchCosts.typo + (isOneTypo && text.length > 3 ? 0 : 6) + (text === term.text ? 0 : matchCosts.plural);
        if (cost < (best?.cost ?? Infinity)) best = { start, end, cost };
      }
      const end = start + text.length;
      if (!best && term.isLast && text.length > 4 && end < key.length && isNear(text, key.slice(start, end), 1)) {
        best = { start, end, cost: matchCosts.typo + matchCosts.shortened };
      }
    }
  }
  return best;
}

/**
 * Reports whether at most `budget` insertions, deletions, changes or swaps turn a, from i on, into b, from j on.
 * @param {string} a @param {string} b @param {number} budget
 * @returns {boolean}
 */
function isNear(a, b, budget, i = 0, j = 0) {
  while (i < a.length && a[i] === b[j]) {
    i++;
    j++;
  }
  if (i >= a.length || j >= b.length) return a.length - i + b.length - j <= budget;
  if (budget === 0 || Math.abs(a.length - i - (b.length - j)) > budget) return false;
  const isSwap = a[i] === b[j + 1] && a[i + 1] === b[j];
  return (isSwap && isNear(a, b, budget - 1, i + 2, j + 2)) || isNear(a, b, budget - 1, i + 1, j + 1) ||
    isNear(a, b, budget - 1, i + 1, j) || isNear(a, b, budget - 1, i, j + 1);
}
