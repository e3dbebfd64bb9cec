// Runs before the first paint, so that a page never shows in the wrong language or colours.
"use strict";
/* exported choices */

/** The reader's choices. Each is kept on the root element, where the styles read it. */
const choices = (() => {
  const html = document.documentElement;
  /**
   * The first value of each kind is its default.
   * @type {Record<string, {attribute: string, values: string[]}>}
   */
  const kinds = {
    lang: { attribute: "language", values: (html.dataset.languages ?? "").trim().split(" ") },
    form: { attribute: "python", values: ["class", "dict"] },
    scheme: { attribute: "scheme", values: ["auto", "light", "dark"] },
    types: { attribute: "typeDetail", values: ["short", "exact"] },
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
  function get(kind) {
    return html.dataset[kinds[kind].attribute] ?? "";
  }

  /** @param {string} kind @param {string | null} value */
  function apply(kind, value) {
    if (value !== null && kinds[kind].values.includes(value)) html.dataset[kinds[kind].attribute] = value;
  }

  /** @param {string} kind @param {string | null} value */
  function set(kind, value) {
    apply(kind, value);
    if (get(kind) === value) stored(() => localStorage.setItem(`docgen-${kind}`, value));
  }

  /** Applies the reader's latest choices, which they may have made on another page. */
  function recall() {
    for (const kind in kinds) apply(kind, stored(() => localStorage.getItem(`docgen-${kind}`)));
  }

  for (const kind in kinds) apply(kind, kinds[kind].values[0]);

  // A link that carries a choice makes it. On a reload or a return, the link is older than what is stored.
  const query = new URLSearchParams(location.search);
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const isReturn = visit?.type === "reload" || visit?.type === "back_forward";
  if (isReturn) {
    apply("lang", query.get("lang"));
    apply("form", query.get("form"));
    recall();
  } else {
    recall();
    set("lang", query.get("lang"));
    set("form", query.get("form"));
  }
  return { get, set, recall, stored, isReturn, initial: { lang: kinds.lang.values[0], form: kinds.form.values[0] } };
})();
