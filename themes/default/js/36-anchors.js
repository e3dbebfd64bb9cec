// Follows a fragment to its field, which may be nested, as #spec.template.spec is.
/* global all, element, choices, anchorSuffixes, showChoices, decoded, foldName, infoNote, showPageNote, quoted */
/* global openDetailsAround, openNested, closeNested */
/* exported followFragment, markFragment */

/**
 * How far a path could be followed.
 * @typedef {object} Found
 * @property {HTMLElement} [entry] the last field that was found
 * @property {string[]} rest the names after it; empty if the whole path was found
 */

/**
 * Finds an entry by its id, or by one that it had before it was renamed.
 * @param {HTMLElement[]} entries @param {string} id
 */
function entryWithID(entries, id) {
  const target = document.getElementById(id);
  return entries.find((entry) => entry === target || (entry === target?.parentElement && target.matches("span")));
}

/**
 * Finds an entry by any language's spelling of its name.
 * @param {HTMLElement[]} entries @param {string} name
 */
function entryNamed(entries, name) {
  const folded = foldName(name);
  return entries.find((entry) => folded && foldName(entry.dataset.field ?? "") === folded);
}

/**
 * Finds one of the page's own fields. The Pulumi Registry's anchors, such as #skip_crds_python and
 * #state_name_nodejs, end in a language, and choose it.
 * @param {string} name
 */
function findTopField(name) {
  const entries = all(".field:not(.nested .field)");
  const entry = entryWithID(entries, name) ?? entryNamed(entries, name);
  const suffix = Object.keys(anchorSuffixes).find((ending) => name.endsWith(ending));
  if (entry || !suffix) return entry;

  choices.set("lang", anchorSuffixes[suffix]);
  showChoices();
  const fieldName = name.slice(0, -suffix.length);
  const stateName = fieldName.replace(/^state_/, "");
  const stateEntries = entries.filter((candidate) => candidate.closest("#look-up"));
  return entryNamed(entries, fieldName) ?? entryNamed(stateEntries, stateName) ?? entryNamed(entries, stateName);
}

/**
 * Opens the variant of a field's type that has a name. Each dash after the name passes over a variant with a namesake.
 * @param {HTMLElement} owner @param {string} name
 */
async function findNestedField(owner, name) {
  let namesakesToPass = name.length - name.replace(/-+$/, "").length;
  for (const button of all(":scope > button.opener", owner)) {
    const wasOpen = button.ariaExpanded === "true";
    const entries = await openNested(button);
    if (!entries) return undefined;
    const exact = entryWithID(entries, `${owner.id}.${name}`);
    if (exact) return exact;
    const namesake = entryNamed(entries, name);
    if (namesake && namesakesToPass === 0) return namesake;
    if (namesake) namesakesToPass--;
    if (!wasOpen) closeNested(button);
  }
  return undefined;
}

/** @param {string} path @returns {Promise<Found>} */
async function findField(path) {
  const [first, ...rest] = path.split(".");
  let entry = findTopField(first);
  while (entry && rest.length) {
    const next = await findNestedField(entry, rest[0]);
    if (!next) break;
    entry = next;
    rest.shift();
  }
  return { entry, rest };
}

/** Returns the words with which a note about a missing field begins. */
function thisVersion() {
  return document.querySelector(".versions") ? "In this version, there" : "There";
}

/**
 * Says why a path ends early, below the last field that was found.
 * @param {HTMLElement} entry @param {string[]} rest
 */
function explainUnfinishedPath(entry, rest) {
  if (entry.querySelector(":scope > .nested > .failed")) return;
  const name = quoted(rest.join("."));
  let note = infoNote(`${thisVersion()} is no field ${name} in this one.`);
  // From file://, a page cannot read another, so the links to types are still links.
  const link = entry.querySelector(":scope > a.opener");
  if (link instanceof HTMLAnchorElement) {
    note = infoNote("Look for ", element("a", { href: `${link.href}#${rest.join(".")}` }, name), " on the page of this field’s type.");
  }
  note.classList.add("unfound");
  entry.querySelector(".head")?.after(note);
}

/** @param {string} id */
function explainMissingField(id) {
  const [memberPage] = all("main[data-token]");
  if (!memberPage || id === "top") return undefined;
  const note = infoNote(`${thisVersion()} is no field or section ${quoted(id)} on this page.`);
  note.classList.add("unfound");
  showPageNote(note);
  return memberPage;
}

/**
 * Highlights the field that the fragment names, or says that there is none. It does not scroll.
 * @returns {Promise<HTMLElement | undefined>} what the reader should see
 */
async function markFragment() {
  const hash = location.hash;
  const id = decoded(hash.slice(1));
  for (const old of all(".landed")) old.classList.remove("landed");
  for (const old of all(".unfound")) old.remove();
  if (!id) return undefined;
  const known = document.getElementById(id) ?? document.getElementsByName(id)[0];
  if (known && !known.matches(".field, .field > span")) return known;

  const { entry, rest } = await findField(id);
  if (location.hash !== hash) return undefined;
  if (!entry) return explainMissingField(id);
  if (rest.length) explainUnfinishedPath(entry, rest);
  else entry.classList.add("landed");
  return entry;
}

/** Takes the reader to what the fragment names. */
async function followFragment() {
  const target = await markFragment();
  if (!target) return;
  openDetailsAround(target);
  target.scrollIntoView();
  if (target.matches(".field")) all(".head > a", target)[0]?.focus({ preventScroll: true });
}
