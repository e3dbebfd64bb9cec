// Opens the fields of a type in place, and follows links such as #spec.template.spec.
/* global all, element, site, letters, enhance, choices, showChoices */
{
  /** @type {Map<string, Promise<Document>>} */
  const pages = new Map();
  /** @type {WeakMap<Element, (open: boolean) => Promise<HTMLElement | null>>} */
  const toggles = new WeakMap();

  /** @param {string} url */
  const fetchPage = async (url) => {
    const reply = await fetch(url);
    if (!reply.ok) throw new Error(reply.statusText);
    return new DOMParser().parseFromString(await reply.text(), "text/html");
  };

  /**
   * A type's page shows input types. Below an output, only the shape of a value is true.
   * @param {HTMLElement} entry
   */
  const showAsOutput = (entry) => {
    if (!entry.dataset.shape) return;
    const isRequired = entry.querySelector(".head .required");
    for (const part of all(".head > :is(code, em)", entry)) part.remove();
    entry.querySelector(".head")?.append(element("code", {}, entry.dataset.shape), " ", isRequired ? "" : element("em", {}, "may be absent"));
  };

  /**
   * Copies a type's entries, with ids that spell the path from the top of this page.
   * @param {string} url @param {HTMLElement} owner
   */
  const entriesOf = async (url, owner) => {
    const page = pages.get(url) ?? fetchPage(url);
    pages.set(url, page);
    const list = element("div", { class: "nested" });
    for (const original of all(":is(#fields, #values) > .field", await page)) {
      const entry = document.importNode(original, true);
      entry.id = `${owner.id}.${original.id}`;
      while (document.getElementById(entry.id)) entry.id += "-"; // variants of a union can share a name
      for (const linked of all("[href], [src]", entry)) {
        const name = linked.hasAttribute("href") ? "href" : "src";
        linked.setAttribute(name, new URL(linked.getAttribute(name) ?? "", url).href);
      }
      const permalink = entry.querySelector(".head > a");
      permalink?.setAttribute("href", `#${entry.id}`);
      // Deep in a long list, the reader needs the way that led here.
      const way = all(":scope > .head > a > *", owner).map((part) => part.cloneNode(true));
      permalink?.prepend(element("span", { class: "way" }, ...way, ".", element("wbr")));
      if (/(^|-)output-/.test(owner.id)) showAsOutput(entry);
      list.append(entry);
    }
    upgrade(list);
    enhance(list);
    return list;
  };

  /** @param {ParentNode} within */
  const upgrade = (within) => {
    for (const link of /** @type {HTMLAnchorElement[]} */ (all("a.opener", within))) {
      const owner = /** @type {HTMLElement} */ (link.parentElement);
      const button = element("button", { class: "opener", "aria-expanded": "false" }, element("span", {}, ...link.cloneNode(true).childNodes));
      /** @type {Promise<HTMLElement> | undefined} */
      let loading;
      /** @param {boolean} open */
      const toggle = async (open) => {
        button.ariaExpanded = String(open);
        try {
          const list = await (loading ??= entriesOf(link.href, owner));
          if (!list.isConnected) button.after(list);
          list.hidden = button.ariaExpanded !== "true";
          document.dispatchEvent(new Event("docgen-layout"));
          return list;
        } catch {
          pages.delete(link.href);
          button.replaceWith(link); // the type's own page is still a way there
          return null;
        }
      };
      toggles.set(button, toggle);
      button.addEventListener("click", () => toggle(button.ariaExpanded !== "true"));
      link.replaceWith(button);
    }
  };

  /**
   * Finds an entry by its id, or else by any language's spelling of its name.
   * @param {HTMLElement[]} entries @param {string} id @param {string} name
   */
  const pick = (entries, id, name) =>
    entries.find((entry) => entry.id === id) ?? entries.find((entry) => letters(entry.dataset.field ?? "") === letters(name));

  /** @param {HTMLElement} owner @param {string} name */
  const child = async (owner, name) => {
    for (const button of all(":scope > button.opener", owner)) {
      const wasOpen = button.ariaExpanded === "true";
      const list = await toggles.get(button)?.(true);
      const found = list && pick(all(":scope > .field", list), `${owner.id}.${name}`, name);
      if (found) return found;
      await toggles.get(button)?.(wasOpen);
    }
    return undefined;
  };

  /** @param {string} id */
  const find = async (id) => {
    const [first, ...rest] = id.split(".");
    const top = all(".field:not(.nested .field)");
    let entry = pick(top, first, first);
    // The Pulumi Registry's anchors end in a language: #skip_crds_python, #state_name_nodejs.
    const [, name, language] = /^(.+)_(python|nodejs|go|csharp|java|yaml)$/.exec(id) ?? [];
    if (!entry && name) {
      entry = pick(top, "", name) ?? pick(top, "", name.replace(/^state_/, ""));
      choices.set("lang", language === "nodejs" ? "typescript" : language);
      showChoices();
    }
    for (const part of rest) {
      const next = entry && (await child(entry, part));
      if (!next) break;
      entry = next;
    }
    return entry;
  };

  const land = async () => {
    const hash = location.hash;
    const id = new URLSearchParams(`id=${hash.slice(1)}`).get("id") ?? "";
    const known = document.getElementById(id);
    for (const old of all(".landed")) old.classList.remove("landed");
    if (!id || (known && !known.closest(".nested"))) return;
    const entry = await find(id);
    if (!entry || location.hash !== hash) return;
    entry.closest("details")?.setAttribute("open", "");
    entry.classList.add("landed");
    entry.scrollIntoView();
    all(".head > a", entry)[0]?.focus({ preventScroll: true });
  };

  // From file://, a page cannot read another, so the links stay links.
  if (!site.offline) {
    upgrade(document);
    for (const link of all("a[data-path]")) /** @type {HTMLAnchorElement} */ (link).hash = link.dataset.path ?? "";
  }
  addEventListener("hashchange", land);
  land();
}
