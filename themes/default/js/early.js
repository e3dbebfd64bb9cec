// Runs before the first paint, so that a page never shows in the wrong language or colours.
"use strict";
/* exported choices */

/** The reader's choices. Each is kept on the root element, where the styles read it. */
const choices = (() => {
  const html = document.documentElement;
  /** @type {Record<string, {attribute: string, values: string[]}>} */
  const kinds = {
    lang: { attribute: "language", values: (html.dataset.languages ?? "").trim().split(" ") },
    form: { attribute: "python", values: ["class", "dict"] },
    scheme: { attribute: "scheme", values: ["auto", "light", "dark"] },
  };

  /**
   * Uses the browser's storage, which the reader may have blocked.
   * @template T
   * @param {() => T} use
   */
  function stored(use) {
    try {
      return use();
    } catch {
      return null;
    }
  }

  /** @param {string} kind */
  const get = (kind) => html.dataset[kinds[kind].attribute] ?? "";

  /** @param {string} kind @param {string | null} value */
  function apply(kind, value) {
    const valid = value !== null && kinds[kind].values.includes(value);
    if (valid) html.dataset[kinds[kind].attribute] = value;
    return valid;
  }

  /** @param {string} kind @param {string | null} value */
  function set(kind, value) {
    if (apply(kind, value)) stored(() => localStorage.setItem(`docgen-${kind}`, get(kind)));
  }

  function recall() {
    for (const kind in kinds) {
      if (!apply(kind, stored(() => localStorage.getItem(`docgen-${kind}`)))) apply(kind, get(kind) || kinds[kind].values[0]);
    }
  }

  recall();
  const query = new URLSearchParams(location.search);
  // Going back to a link that carries a choice must not undo a later one.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (visit?.type !== "back_forward") {
    set("lang", query.get("lang"));
    set("form", query.get("form"));
  }
  return { get, set, recall, stored, initial: { lang: kinds.lang.values[0], form: "class" } };
})();
