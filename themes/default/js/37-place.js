// Keeps the reader's place over a reload or a return. A browser restores the scroll position, but not
// what was open, and the position is wrong once the language has changed.
/* global all, choices, headerBottom, openNested */
/* exported savePlace, savedPlace, restorePlace */

/**
 * @typedef {object} ReadingPlace
 * @property {[string, number][]} nested for each open type, its field's id and its position among that field's types
 * @property {number[]} details the positions of the open details elements
 * @property {string} anchor the id of the field or section being read
 * @property {number} offset where that was in the window
 * @property {string} language
 */

function placeKey() {
  return `docgen-place-${location.pathname}${location.hash}`;
}

function pageDetails() {
  return /** @type {HTMLDetailsElement[]} */ (all("main details:not(.nested details)"));
}

/** @param {Element | null} entry */
function openersOf(entry) {
  return entry ? all(":scope > button.opener", entry) : [];
}

function savePlace() {
  const readingLine = headerBottom() + 40;
  const anchor = all("main, main [id]:not(#dg-status)").findLast((part) => part.checkVisibility() && part.getBoundingClientRect().top < readingLine);
  const openButtons = all("button.opener[aria-expanded=true]");
  /** @type {ReadingPlace} */
  const place = {
    nested: openButtons.map((button) => [button.parentElement?.id ?? "", openersOf(button.parentElement).indexOf(button)]),
    details: pageDetails().flatMap((details, position) => (details.open ? [position] : [])),
    anchor: anchor?.id ?? "",
    offset: anchor?.getBoundingClientRect().top ?? 0,
    language: choices.get("lang"),
  };
  choices.stored(() => sessionStorage.setItem(placeKey(), JSON.stringify(place)));
}

/** @returns {ReadingPlace | null} */
function savedPlace() {
  return choices.stored(() => JSON.parse(sessionStorage.getItem(placeKey()) ?? ""));
}

/**
 * @param {ReadingPlace} place
 * @param {() => Promise<unknown>} beforeScrolling runs once all is open again
 */
async function restorePlace(place, beforeScrolling) {
  const details = pageDetails();
  for (const position of place.details) details[position]?.setAttribute("open", "");
  for (const [id, position] of place.nested) {
    const button = openersOf(document.getElementById(id))[position];
    if (button) await openNested(button);
  }
  await beforeScrolling();

  const browserHasItRight = !place.nested.length && !place.details.length && place.language === choices.get("lang");
  if (browserHasItRight) return;
  // The browser restores its own position until the page has loaded.
  if (document.readyState !== "complete") await new Promise((resolve) => addEventListener("pageshow", resolve));
  const anchor = document.getElementById(place.anchor);
  if (anchor?.checkVisibility()) scrollBy(0, anchor.getBoundingClientRect().top - place.offset);
}
