// The search dialog. Its indexes load on first use.
/* global inLanguage, element, site, siteURL, sitePackages, closeMenu, missingPath, Searcher, rootOf, parseQuery */
{
  /** How long typing must pause before a query that finds nothing good fetches every name. */
  const pauseMilliseconds = 400;
  /** Files that arrive within this time are ranked together. */
  const arrivalMilliseconds = 15;

  const input = element("input", {
    role: "combobox", "aria-label": "Search", "aria-controls": "dg-results", "aria-expanded": "false", "aria-autocomplete": "list",
    placeholder: "Search by name, field or value", autocomplete: "off", autocapitalize: "off", spellcheck: "false", enterkeyhint: "go",
  });
  const closer = element("button", { class: "close", "aria-label": "Close search" }, "Close");
  const widener = element("button", {}, "Search the whole site");
  const scope = element("p", { class: "scope" }, `Searching only version ${/@(.*)\//.exec(site.package)?.[1]}. `, widener);
  const results = element("div", { id: "dg-results", role: "listbox", "aria-label": "Results" });
  const status = element("p", { role: "status" });
  const dialog = element("dialog", { class: "search", "aria-label": "Search" }, element("div", { class: "query" }, input, closer), scope, results, status);

  const isMemberPage = Boolean(document.querySelector("main[data-token]"));
  const title = isMemberPage ? (document.querySelector("main h1")?.textContent ?? "") : "";
  const searcher = new Searcher({ dir: site.package, path: site.path, title }, onArrival);
  const wholeSite = [...new Set([site.package.replace(/@.*\//, "/"), "", ...sitePackages().map((node) => node.path)])];
  let dirs = site.package.includes("@") ? [site.package] : wholeSite;
  scope.hidden = dirs === wholeSite;

  /** @type {Hit[]} */
  let hits = [];
  /** The hit that the reader has moved to. It stays chosen while more results arrive. @type {Hit | undefined} */
  let chosen;
  /** Whether a better first result may still arrive. */
  let isProvisional = false;
  /** Whether Enter was pressed on such a result. */
  let isEntered = false;
  /** @type {"likely" | "all"} */
  let reach = "likely";
  let [pauseTimer, arrivalTimer] = [0, 0];

  function onArrival() {
    arrivalTimer ||= setTimeout(() => {
      arrivalTimer = 0;
      if (dialog.open) update();
    }, arrivalMilliseconds);
  }

  function onQuery() {
    [chosen, isEntered, reach] = [undefined, false, "likely"];
    clearTimeout(pauseTimer);
    pauseTimer = setTimeout(() => {
      reach = "all";
      if (dialog.open && isProvisional) update();
    }, pauseMilliseconds);
    update();
  }

  function update() {
    const found = searcher.find(input.value, dirs, reach);
    const isKept = !chosen || found.hits.some((hit) => hit.address === chosen?.address);
    hits = chosen && !isKept ? [...found.hits, chosen] : found.hits;
    isProvisional = found.isLoading && (!found.isSure || hits.length === 0);
    showHits();
    status.textContent = statusText(found);
    if (isEntered && !isProvisional) openChosen();
  }

  /** @param {{isLoading: boolean, hasFailed: boolean}} found */
  function statusText({ isLoading, hasFailed }) {
    if (isLoading) return "Loading…";
    if (hasFailed) return "Part of the search index did not load. Reload the page to try again.";
    if (hits.length > 0) return "↑ ↓ to choose, Enter to open, Esc to close";
    if (input.value.trim()) return "Nothing found.";
    return "Finds resources, functions, types, fields, values and guides, in any language's spelling.";
  }

  /** Rows that stay the same are left alone, so that a click is not lost to a file that arrives during it. */
  function showHits() {
    const rows = hits.map(resultRow);
    rows.forEach((row, i) => {
      const old = results.children[i];
      if (!old) results.append(row);
      else if (old.getAttribute("href") !== row.getAttribute("href")) old.replaceWith(row);
      else if (old.textContent !== row.textContent) old.replaceChildren(...row.childNodes);
    });
    while (results.children.length > rows.length) results.lastElementChild?.remove();
    results.hidden = rows.length === 0;
    input.ariaExpanded = String(rows.length > 0);
    showChosen();
  }

  function chosenPosition() {
    return Math.max(hits.findIndex((hit) => hit.address === chosen?.address), 0);
  }

  function showChosen() {
    const row = results.children[chosenPosition()];
    for (const other of results.children) other.ariaSelected = String(other === row);
    input.setAttribute("aria-activedescendant", row?.id ?? "");
    if (row?.id === "dg-result-0") results.scrollTop = 0;
    else row?.scrollIntoView({ block: "nearest" });
  }

  function openChosen() {
    isEntered = false;
    /** @type {HTMLElement | undefined} */ (results.children[chosenPosition()])?.click();
  }

  /** @param {Hit} hit @param {number} position */
  function resultRow({ entry, index, address }, position) {
    const root = rootOf(entry);
    const namesPackage = dirs.length > 2 && entry.label !== "Package";
    const place = [namesPackage ? index.head.package : "", entry.place.name, root === entry ? "" : root.text];
    const gist = gistOf(entry);
    return element("a", { role: "option", id: `dg-result-${position}`, href: siteURL(address), tabindex: "-1" },
      element("span", {}, element("b", {}, fieldPath(entry)), " ", element("small", {}, place.filter(Boolean).join(" ")),
        entry.deprecated ? element("span", { class: "tag deprecated" }, "deprecated") : ""),
      element("small", {}, entry.label),
      gist && element("small", { class: "gist" }, gist));
  }

  /**
   * @param {Entry} entry
   * @returns {string}
   */
  function fieldPath(entry) {
    return entry.parent?.parent ? `${fieldPath(entry.parent)}.${entry.text}` : entry.text;
  }

  /**
   * Returns an entry's summary, or else its text from the sentence that has a word of the query.
   * @param {Entry} entry
   */
  function gistOf({ html, summary, passage }) {
    if (html) return inLanguage(html);
    if (summary || !passage) return summary;
    const lower = passage.toLowerCase();
    const word = parseQuery(input.value).words.find(({ text, isFiller }) => !isFiller && lower.includes(text));
    const stop = word ? lower.lastIndexOf(". ", lower.indexOf(word.text)) : -1;
    return passage.slice(stop + 1, stop + 200).trim();
  }

  function open() {
    closeMenu();
    if (!dialog.isConnected) document.body.append(dialog);
    if (!dialog.open) dialog.showModal();
    input.focus();
    input.select();
    searcher.retry();
    onQuery();
  }

  input.addEventListener("input", onQuery);
  dialog.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      const step = event.key === "ArrowDown" ? 1 : -1;
      chosen = hits[(chosenPosition() + step + hits.length) % hits.length];
      showChosen();
      input.focus(); // Tab may have left it, and it is what tells a screen reader of the choice.
      event.preventDefault();
    } else if (event.key === "Enter" && !(event.target instanceof HTMLButtonElement)) {
      if (chosen || !isProvisional) openChosen();
      else isEntered = true;
      event.preventDefault();
    }
  });
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog || event.target === closer || event.composedPath().includes(results)) dialog.close();
  });
  widener.addEventListener("click", () => {
    dirs = wholeSite;
    scope.hidden = true;
    input.focus();
    onQuery();
  });
  document.querySelector(".find")?.addEventListener("click", open);
  addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
    const isShortcut = event.ctrlKey || event.metaKey ? event.key.toLowerCase() === "k" : event.key === "/" && !isTyping;
    if (isShortcut) {
      event.preventDefault();
      open();
    }
  });

  // The 404 page offers a search for its address, without the folders and the version that every page has.
  const notFound = document.getElementById("dg-not-found");
  if (notFound) {
    const folders = missingPath().replace(/@[^/]*|\.(html|md)$/g, "").split("/");
    input.value = folders.filter((folder) => !["", "api-docs", "types"].includes(folder)).join(" ");
    const button = element("button", { class: "find" }, `Search for “${input.value}”`);
    button.addEventListener("click", open);
    notFound.append(button);
  }
}
