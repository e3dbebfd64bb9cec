// Opens the fields of a type in place, by copying them from the type's own page.
/* global all, element, layoutChanged, addCopyButtons */
/* exported addOpeners, openNested, closeNested */

/**
 * What a button that opens a type knows.
 * @typedef {object} Opener
 * @property {string} url of the type's page
 * @property {string[]} earlierVariants the URLs of the types that come before this one in a union
 * @property {HTMLElement} box holds the fields, or says why it does not
 * @property {Promise<boolean>} [loading] resolves to whether the fields came
 */

/** @type {WeakMap<Element, Opener>} */
const openers = new WeakMap();
/** @type {Map<string, Promise<HTMLElement[]>>} */
const entriesByURL = new Map();

/** @param {string} url of a type's page */
async function fetchEntries(url) {
  const reply = await fetch(url, { signal: AbortSignal.timeout(20_000) });
  if (!reply.ok) throw new Error(reply.statusText);
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  const entries = all(":is(#fields, #values) > .field", page);
  // A login page, or a host's own error page, can come with status 200.
  if (!entries.length) throw new Error(`${url} has no fields`);
  return entries;
}

/**
 * Fetches a type's entries once, unless that fails.
 * @param {string} url
 */
function entriesOfType(url) {
  const entries = entriesByURL.get(url) ?? fetchEntries(url);
  entriesByURL.set(url, entries);
  entries.catch(() => entriesByURL.delete(url));
  return entries;
}

/**
 * A type's page shows a field as an input. A template there has the rest of its head as an output, but
 * leaves out a short type that reads the same. Fields of one type share the template of the first.
 * @param {HTMLElement} entry @param {HTMLElement} original the entry on the type's page
 */
function showAsOutput(entry, original) {
  const holder = original.ownerDocument.getElementById(original.dataset.outputLike ?? original.id);
  const template = holder?.querySelector(":scope > template");
  if (!(template instanceof HTMLTemplateElement)) return;
  for (const part of all('.head > :is([data-types="exact"], em), .marks > [data-input]', entry)) part.remove();
  if (template.content.querySelector('[data-types="short"]')) entry.querySelector('[data-types="short"]')?.remove();
  entry.querySelector(".head")?.append(document.importNode(template.content, true));
}

/**
 * Makes an entry's links work from this page.
 * @param {HTMLElement} entry @param {string} url of the page that it came from
 */
function rebaseLinks(entry, url) {
  for (const name of ["href", "src"]) {
    for (const linked of all(`[${name}]`, entry)) {
      const written = linked.getAttribute(name) ?? "";
      if (URL.canParse(written, url)) linked.setAttribute(name, new URL(written, url).href);
    }
  }
}

/**
 * Makes an entry's name link to its place here, and spell the path from the top of the page.
 * @param {HTMLElement} entry @param {HTMLElement} owner
 */
function nameByPath(entry, owner) {
  const name = entry.querySelector(".head > a");
  const ownerPath = all(":scope > .head > a > *", owner).map((part) => part.cloneNode(true));
  name?.setAttribute("href", `#${entry.id}`);
  name?.prepend(element("span", { class: "way" }, ...ownerPath, ".", element("wbr")));
}

/** @param {Opener} opener @param {HTMLElement} owner the field that has the type */
async function copyEntries(opener, owner) {
  const [originals, ...earlier] = await Promise.all([opener.url, ...opener.earlierVariants].map(entriesOfType));
  const earlierIDs = earlier.flat().map((entry) => entry.id);
  const isBelowOutput = /(^|-)output-/.test(owner.id) || owner.closest("[data-output]") !== null;
  return originals.map((original) => {
    const entry = document.importNode(original, true);
    // Variants can share a field's name. A dash for each earlier one keeps a link's meaning, whichever opens first.
    const namesakes = earlierIDs.filter((id) => id === original.id).length;
    entry.id = `${owner.id}.${original.id}${"-".repeat(namesakes)}`;
    for (const formerName of all(":scope > span[id]", entry)) formerName.id = `${owner.id}.${formerName.id}`;
    if (isBelowOutput) showAsOutput(entry, original);
    rebaseLinks(entry, opener.url);
    nameByPath(entry, owner);
    addOpeners(entry);
    addCopyButtons(entry);
    return entry;
  });
}

/** @param {HTMLElement} button @param {Opener} opener */
async function loadNested(button, opener) {
  opener.box.replaceChildren(element("p", { class: "pending", role: "status" }, "Loading…"));
  button.after(opener.box);
  try {
    const entries = await copyEntries(opener, /** @type {HTMLElement} */ (button.parentElement));
    opener.box.replaceChildren(...entries);
    return true;
  } catch {
    const retry = element("button", { class: "retry" }, "Try again");
    retry.addEventListener("click", () => {
      button.focus();
      openNested(button);
    });
    const link = element("a", { href: opener.url }, "open the type’s page");
    opener.box.replaceChildren(element("p", { class: "failed", role: "alert" }, "This did not load. ", retry, ", or ", link, "."));
    opener.loading = undefined;
    return false;
  }
}

/**
 * @param {HTMLElement} button
 * @returns {Promise<HTMLElement[] | null>} the type's entries, or null if they did not load
 */
async function openNested(button) {
  const opener = /** @type {Opener} */ (openers.get(button));
  button.ariaExpanded = "true";
  opener.box.hidden = false;
  opener.loading ??= loadNested(button, opener);
  const loaded = await opener.loading;
  layoutChanged();
  return loaded ? all(":scope > .field", opener.box) : null;
}

/** @param {HTMLElement} button */
function closeNested(button) {
  const opener = /** @type {Opener} */ (openers.get(button));
  button.ariaExpanded = "false";
  opener.box.hidden = true;
  layoutChanged();
}

/**
 * Turns a field's links to its types into buttons that open them in place.
 * @param {HTMLElement} entry
 */
function addOpeners(entry) {
  const links = /** @type {HTMLAnchorElement[]} */ (all(":scope > a.opener", entry));
  const urls = links.map((link) => link.href);
  links.forEach((link, position) => {
    const button = element("button", { class: "opener", "aria-expanded": "false" }, element("span", {}, ...link.childNodes));
    openers.set(button, { url: link.href, earlierVariants: urls.slice(0, position), box: element("div", { class: "nested" }) });
    button.addEventListener("click", () => {
      if (button.ariaExpanded === "true") closeNested(button);
      else openNested(button);
    });
    link.replaceWith(button);
  });
}
