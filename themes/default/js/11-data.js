// Reads the site's data: the scripts in _data/, which unlike JSON also load from file://.
/* global element, site, siteURL, data */
/* exported loadData, sitePackages, foldName, missingPath, newestPath */

/** @type {Map<string, Promise<unknown>>} */
const dataRequests = new Map();

/**
 * Loads a script of _data/ once, and resolves to its value. After a failure, the next call tries again.
 * @param {string} path below _data/
 * @returns {Promise<unknown>}
 */
function loadData(path) {
  if (data(path) !== undefined) return Promise.resolve(data(path));
  let request = dataRequests.get(path);
  if (!request) {
    request = requestData(path);
    dataRequests.set(path, request);
  }
  return request;
}

/** @param {string} path below _data/ */
async function requestData(path) {
  const script = element("script", { src: siteURL(`_data/${path}`) });
  await new Promise((resolve) => {
    script.addEventListener("load", resolve);
    script.addEventListener("error", resolve);
    document.head.append(script);
  });
  script.remove();
  dataRequests.delete(path);
  if (data(path) === undefined) throw new Error(`${path} did not load`);
  return data(path);
}

/** Lists the newest version of each package. */
function sitePackages() {
  const nodes = /** @type {NavNode[]} */ (data("nav.js") ?? []);
  return nodes.filter((node) => node.kind === "package");
}

/**
 * Returns a path without the version in its first folder, which is its path in the newest version.
 * @param {string} path from the site's root
 */
function newestPath(path) {
  return path.replace(/^([^/@]*)@[^/]*/, "$1");
}

/**
 * Reduces a name to what its spellings in all languages share: max_size and MaxSize both give maxsize.
 * @param {string} name
 */
function foldName(name) {
  return name.toLowerCase().replace(/[^a-z0-9\u0080-\uffff]/g, "");
}

/** Returns the address that led to the 404 page, decoded and from the site's root. */
function missingPath() {
  let path = location.pathname;
  if (path.startsWith(site.root.pathname)) path = path.slice(site.root.pathname.length);
  return decoded(path).replace(/(^|\/)index\.html$/, "$1");
}

/**
 * Undoes percent-encoding. Unlike decodeURIComponent, it accepts a malformed escape.
 * @param {string} text
 */
function decoded(text) {
  const escaped = text.replace(/[+&]/g, encodeURIComponent);
  return new URLSearchParams(`text=${escaped}`).get("text") ?? "";
}
