// The files of this folder, but for early.js and inline/, are joined in name order into one script.
"use strict";
/* exported site, element, all, siteURL, fileSafe, withWordBreaks, data */

const site = {
  root: new URL(document.documentElement.dataset.root ?? "./", location.href),
  path: document.documentElement.dataset.path ?? "",
  package: document.documentElement.dataset.package ?? "",
  offline: location.protocol === "file:",
};

/**
 * Makes an element. Strings among its children stay text.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const name in attributes) made.setAttribute(name, attributes[name]);
  made.append(...children);
  return made;
}

/** @param {string} selector @param {ParentNode} within */
function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * From file://, a link to a folder would list its files.
 * @param {URL} url
 */
function fileSafe(url) {
  if (url.protocol === "file:" && url.pathname.endsWith("/")) url.pathname += "index.html";
  return url.href;
}

/** @param {string} path from the site's root */
function siteURL(path) {
  return fileSafe(new URL(`./${path}`, site.root));
}

/**
 * Lets a long name wrap between its words.
 * @param {string} name
 */
function withWordBreaks(name) {
  const words = name.split(/(?<=[a-z])(?=[A-Z])/);
  return words.flatMap((word) => [element("wbr"), word]).slice(1);
}

/**
 * Returns what a script in _data/ has left for the theme.
 * @param {string} path
 * @returns {unknown}
 */
function data(path) {
  return Reflect.get(window, "docgenData")?.[path];
}

if (site.offline) {
  for (const link of document.links) link.href = fileSafe(new URL(link.href));
}
