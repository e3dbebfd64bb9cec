// The sidebar's data: a tree of guides, packages, modules and members, which loads in parts.
/* global site, data, loadData, foldName, newestPath */
/* exported navigationRoots, loadChildren, addCurrentPage, loadForFilter, matchingNodes */

/**
 * @typedef {object} NavNode
 * @property {string} text
 * @property {string} path from the site's root
 * @property {string} [kind] "package", "module", "resource", "function", or "index" for a page with nothing below it
 * @property {boolean} [deprecated]
 * @property {NavNode[]} [children]
 * @property {string} [part] the file in _data/ that has the children, if they are not here
 * @property {string} [name] of a package, as are the properties below
 * @property {string} [version]
 * @property {string} [group]
 * @property {string} [pinned] the folder NAME@VERSION/ that stands for the newest version
 */

/** Returns the top of the tree. On an old version's page, that version stands for its package. */
function navigationRoots() {
  const nodes = /** @type {NavNode[]} */ (structuredClone(data("nav.js")) ?? []);
  for (const node of nodes.filter(({ kind }) => kind === "package")) {
    if (node.path === newestPath(site.package)) node.path = site.package;
    node.part = `${node.path}nav.js`;
  }
  // Each version lists its own guides, so the newest's installation page would stand beside its twin.
  const newest = newestPath(site.package);
  const shown = nodes.filter(({ kind, path }) => newest === site.package || kind === "package" || !path.startsWith(newest));
  return [{ text: "Home", path: "", kind: "index" }, ...shown];
}

/**
 * Gives a node its children, if they are in a part of their own. If that fails, it has none.
 * @param {NavNode} node
 */
async function loadChildren(node) {
  if (node.children || !node.part) return;
  const children = await loadData(node.part).catch(() => undefined);
  node.children ??= /** @type {NavNode[] | undefined} */ (children);
}

/**
 * Finds this page in the tree. A page that the tree lacks, such as a type's, is added below the nearest that it has.
 * @param {NavNode[]} siblings
 * @returns {Promise<string[]>} the paths of the nodes that lead to it, and its own
 */
async function addCurrentPage(siblings) {
  if (siblings.some((node) => node.path === site.path)) return [site.path];
  const kind = document.querySelector("main")?.dataset.kind;
  const pathAmongModules = kind === "type" ? site.path.replace("/types/", "/api-docs/") : site.path;
  const ancestors = siblings.filter((node) => node.kind !== "index" && isAbove(node, pathAmongModules));
  const [parent] = ancestors.toSorted((a, b) => b.path.length - a.path.length);
  if (!parent) {
    siblings.push({ text: document.querySelector("h1")?.innerText ?? document.title, path: site.path, kind });
    return [];
  }
  await loadChildren(parent);
  parent.children ??= [];
  return [parent.path, ...(await addCurrentPage(parent.children))];
}

/**
 * A type can have the name of a resource, but is not below it.
 * @param {NavNode} node @param {string} path
 */
function isAbove(node, path) {
  return path !== node.path && path.startsWith(node.path);
}

/**
 * Loads all of a package. A large one has a file with every part in it, which saves a request for each module.
 * @param {NavNode} node
 */
async function loadForFilter(node) {
  await loadChildren(node);
  const unloaded = node.children?.filter((child) => child.part && !child.children) ?? [];
  if (!unloaded.length) return;
  const parts = await loadData(`${node.path}nav-all.js`).catch(() => ({}));
  for (const child of unloaded) child.children ??= /** @type {Record<string, NavNode[]>} */ (parts)[child.path];
}

/**
 * Keeps the branches in which every word is found.
 * @param {NavNode[]} nodes
 * @param {string[]} words folded, as by foldName
 * @param {{count: number, limit: number}} matches counts them all, though only those within the limit are kept
 * @returns {NavNode[]}
 */
function matchingNodes(nodes, words, matches) {
  const kept = [];
  for (const node of nodes) {
    const name = foldName(`${node.text} ${node.name ?? ""}`);
    const wordsLeft = words.filter((word) => !name.includes(word));
    if (!wordsLeft.length) matches.count++;
    const isMatch = !wordsLeft.length && matches.count <= matches.limit;
    const children = matchingNodes(node.children ?? [], wordsLeft, matches);
    if (isMatch || children.length) kept.push({ ...node, children, part: undefined });
  }
  return kept;
}
