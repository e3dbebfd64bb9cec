// The search dialog. Its indexes load on first use.
/* global inLanguage, element, site, siteURL, data, readIndex, rank */
{
  const input = element("input", {
    role: "combobox", "aria-label": "Search", "aria-controls": "dg-results", "aria-expanded": "false", "aria-autocomplete": "list",
    placeholder: "Search by name, token or description", autocomplete: "off", autocapitalize: "off", spellcheck: "false",
  });
  const results = element("div", { id: "dg-results", role: "listbox", "aria-label": "Results" });
  const status = element("p", { role: "status" });
  const dialog = element("dialog", { class: "search", "aria-label": "Search" }, input, results, status);
  /** @type {Corpus} */
  const corpus = { byName: new Map(), byOtherName: new Map(), summaries: [] };
  const packages = /** @type {NavNode[]} */ (data("nav.js") ?? []).filter((node) => node.kind === "package");
  // An old version is searched alone.
  const unloaded = new Set(site.package.includes("@") ? [site.package] : [site.package, "", ...packages.map((node) => node.path)]);
  let pending = 0;
  let selected = 0;
  /** The query on which Enter was pressed while indexes were loading. */
  let entered = "";

  /** @param {number} index */
  const select = (index) => {
    const options = [...results.children];
    selected = (index + options.length) % options.length || 0;
    options.forEach((option, i) => (option.ariaSelected = String(i === selected)));
    input.setAttribute("aria-activedescendant", options[selected]?.id ?? "");
    options[selected]?.scrollIntoView({ block: "nearest" });
  };

  /** @param {string} summary */
  const gist = (summary) => {
    const [text, html] = summary.split("\0");
    return html ? inLanguage(html) : text;
  };

  /** @param {Hit} hit @param {number} i */
  const option = (hit, i) => {
    const place = packages.length > 1 && hit.label !== "Package" ? `${hit.context[0] ?? ""} ${hit.place}` : hit.place;
    return element("a", { role: "option", id: `dg-result-${i}`, href: siteURL(hit.path), tabindex: "-1" },
      element("span", {}, element("b", {}, hit.name), " ", element("small", {}, place),
        hit.deprecated ? element("span", { class: "tag deprecated" }, "deprecated") : ""),
      element("small", {}, hit.label),
      hit.summary && element("small", { class: "gist" }, gist(hit.summary)));
  };

  const update = () => {
    const hits = rank(corpus, input.value, 30);
    results.replaceChildren(...hits.map(option));
    results.hidden = !hits.length;
    input.ariaExpanded = String(hits.length > 0);
    select(0);
    status.textContent = pending ? "Loading…"
      : unloaded.size ? "The search index did not load. Close this and try again."
        : hits.length ? "↑ ↓ to choose, Enter to open, Esc to close"
          : input.value.trim() ? "Nothing found." : "Finds resources, functions, types, fields and guides, in any language's spelling.";
  };

  const enter = () => {
    entered = pending ? input.value : "";
    if (!pending) /** @type {HTMLElement | undefined} */ (results.children[selected])?.click();
  };

  /** @param {string} dir */
  const load = (dir) => {
    const script = element("script", { src: siteURL(`_data/${dir}search.js`) });
    unloaded.delete(dir);
    pending++;
    script.onload = script.onerror = () => {
      const index = /** @type {Index | undefined} */ (data(`${dir}search.js`));
      if (index) readIndex(index, corpus);
      else unloaded.add(dir);
      pending--;
      update();
      if (dialog.open && entered === input.value) enter();
    };
    document.head.append(script);
  };

  const open = () => {
    if (!dialog.isConnected) document.body.append(dialog);
    if (!dialog.open) dialog.showModal();
    input.select();
    [...unloaded].forEach(load);
    update();
  };

  input.addEventListener("input", update);
  input.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") select(selected + (event.key === "ArrowDown" ? 1 : -1));
    else if (event.key === "Enter") enter();
    else return;
    event.preventDefault();
  });
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog || event.composedPath().includes(results)) dialog.close();
  });
  document.querySelector(".find")?.addEventListener("click", open);
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.matches("input, textarea");
    if (event.ctrlKey || event.metaKey ? event.key.toLowerCase() === "k" : event.key === "/" && !typing) {
      event.preventDefault();
      open();
    }
  });

  // The 404 page offers a search for the end of the address.
  const notFound = document.getElementById("dg-not-found");
  if (notFound) {
    input.value = location.pathname.replace(/(index)?\.html$/, "").split("/").findLast(Boolean) ?? "";
    const button = element("button", { class: "find" }, `Search for “${input.value}”`);
    button.addEventListener("click", open);
    notFound.append(button);
  }
}
