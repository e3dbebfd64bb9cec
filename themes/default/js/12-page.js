// Helpers for what several scripts do to the page.
/* global element, choices, siteLanguages, siteURL */
/* exported currentLanguage, otherLanguages, layoutChanged, infoNote, showPageNote, quoted, openDetailsAround, siteLink */

/** Returns what the site knows of the reader's language. */
function currentLanguage() {
  return siteLanguages.find((language) => language.id === choices.get("lang")) ?? siteLanguages[0];
}

/** Returns a selector for the parts of a page that are not for the reader's language. */
function otherLanguages() {
  return `[data-lang]:not([data-lang~="${choices.get("lang")}"])`;
}

/** Tells the other scripts that parts of the page have been shown or hidden. */
function layoutChanged() {
  document.dispatchEvent(new Event("docgen-layout"));
}

/** @param {(Node | string)[]} content */
function infoNote(...content) {
  return element("div", { class: "note", "data-note": "info", role: "status" }, element("p", {}, ...content));
}

/**
 * Puts a note above the page's title.
 * @param {HTMLElement} note
 */
function showPageNote(note) {
  const title = document.querySelector(".title");
  if (title) title.before(note);
  else document.querySelector("main")?.prepend(note);
}

/**
 * Quotes text from the address, which anyone can make as long as they like.
 * @param {string} text
 */
function quoted(text) {
  return `“${text.slice(0, 120)}”`;
}

/** @param {Element} target */
function openDetailsAround(target) {
  let details = target.closest("details");
  while (details) {
    details.open = true;
    details = details.parentElement?.closest("details") ?? null;
  }
}

/**
 * @param {string} path from the site's root
 * @param {(Node | string)[]} content
 */
function siteLink(path, ...content) {
  return element("a", { href: siteURL(path) }, ...content);
}
