// Runs the theme's search scripts on an index, as a browser would but without a page.
// usage: node ask_test.mjs SCRIPTS_FOLDER INDEX_FOLDER < queries.json
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const [scriptsFolder, indexFolder] = process.argv.slice(2);
const { dirs, queries } = JSON.parse(readFileSync(0, "utf8"));

let fetched = 0;
const read = new Map();
async function loadData(path) {
  if (!read.has(path)) {
    const text = readFileSync(join(indexFolder, path));
    read.set(path, { value: JSON.parse(text), size: gzipSync(text).length });
  }
  fetched += read.get(path).size;
  return read.get(path).value;
}

// The dialog, whose script comes last, needs a page.
const names = readdirSync(scriptsFolder).filter((name) => /search|rank/.test(name)).sort().slice(0, -1);
const source = names.map((name) => readFileSync(join(scriptsFolder, name), "utf8")).join("\n");
const Searcher = new Function("loadData", `"use strict"; ${source}; return Searcher`)(loadData);

/** Searches until nothing more is fetched, as the dialog does when typing pauses. */
async function settle(searcher, text, times) {
  for (;;) {
    const start = process.cpuUsage();
    const wall = performance.now();
    const found = searcher.find(text, dirs, "all");
    const cpu = process.cpuUsage(start);
    // Each clock overstates: one counts other processes, and the other the compiler's threads.
    times.push(Math.min(performance.now() - wall, (cpu.user + cpu.system) / 1000));
    if (!found.isLoading) return found;
    await new Promise(setImmediate);
  }
}

const shared = new Searcher({}, () => {});
const answers = [];
for (const { text, path, title, isTyped } of queries) {
  const page = { dir: dirs[0], path, title };
  const searcher = title || isTyped ? new Searcher(page, () => {}) : Object.assign(shared, { page });
  const times = [];
  fetched = 0;
  for (let length = 0; isTyped && length < text.length; length++) await settle(searcher, text.slice(0, length), times);
  const { hits, hasFailed } = await settle(searcher, text, times);
  if (hasFailed) throw new Error(`a file failed to load for ${text}`);
  answers.push({ addresses: hits.map((hit) => hit.address), fetched, milliseconds: times });
}
console.log(JSON.stringify(answers));
