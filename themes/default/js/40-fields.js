// Opens the fields of a type in place, and follows links such as #spec.template.spec.
/* global all, element, site, letters, enhance, choices, showChoices */
{
  /** @type {Map<string, Promise<HTMLElement[]>>} */
  const types = new Map();
  /** @type {WeakMap<Element, (open: boolean) => Promise<HTMLElement | null>>} */
  const toggles = new WeakMap();

  /** @param {string} url */
  const fetchEntries = async (url) => {
    const reply = await fetch(url);
    if (!reply.ok) throw new Error(reply.statusText);
    return all(":is(#fields, #values) > .field", new DOMParser().parseFromString(await reply.text(), "text/html"));
  };

  /** @param {string} url of a type's page */
  const originalsOf = (url) => {
    const entries = types.get(url) ?? fetchEntries(url);
    types.set(url, entries);
    entries.catch(() => types.delete(url));
    return entries;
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
   * @param {string[]} earlier the variants that come before this type in a union
   */
  const entriesOf = async (url, owner, earlier) => {
    const [originals, ...others] = await Promise.all([url, ...earlier].map(originalsOf));
    const list = element("div", { class: "nested" });
    for (const original of originals) {
      const entry = document.importNode(original, true);
      // Variants can share a name. A link must mean the same one whichever was opened first.
      const namesakes = others.flat().filter((other) => other.id === original.id);
      entry.id = `${owner.id}.${original.id}${"-".repeat(namesakes.length)}`;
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
    /** @type {Map<HTMLElement, string[]>} */
    const variants = new Map();
    for (const link of /** @type {HTMLAnchorElement[]} */ (all("a.opener", within))) {
      const owner = /** @type {HTMLElement} */ (link.parentElement);
      const earlier = variants.get(owner) ?? [];
      variants.set(owner, [...earlier, link.href]);
      const button = element("button", { class: "opener", "aria-expanded": "false" }, element("span", {}, ...link.cloneNode(true).childNodes));
      /** @type {Promise<HTMLElement> | undefined} */
      let loading;
      /** @param {boolean} open */
      const toggle = async (open) => {
        button.ariaExpanded = String(open);
        try {
          const list = await (loading ??= entriesOf(link.href, owner, earlier));
          if (!list.isConnected) button.after(list);
          list.hidden = button.ariaExpanded !== "true";
          document.dispatchEvent(new Event("docgen-layout"));
          return list;
        } catch {
          const hadFocus = button === document.activeElement;
          button.replaceWith(link); // the type's own page is still a way there
          if (hadFocus) link.focus();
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

  /**
   * Opens the variant that has a field. Each dash after its name passes over a variant with a namesake.
   * @param {HTMLElement} owner @param {string} name
   */
  const child = async (owner, name) => {
    const bare = name.replace(/-+$/, "");
    let namesakes = name.length - bare.length;
    for (const button of all(":scope > button.opener", owner)) {
      const wasOpen = button.ariaExpanded === "true";
      const list = await toggles.get(button)?.(true);
      const found = list && pick(all(":scope > .field", list), `${owner.id}.${name}`, name);
      if (found && (found.id === `${owner.id}.${name}` || namesakes-- === 0)) return found;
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
      const stateless = name.replace(/^state_/, "");
      entry = pick(top, "", name) ?? pick(all("#look-up .field:not(.nested .field)"), "", stateless) ?? pick(top, "", stateless);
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

  // A browser restores the scroll position on a reload or a return, but not the fields that were open.
  const placeKey = `docgen-place-${location.pathname}`;

  const savePlace = () => {
    const open = all("button.opener[aria-expanded=true]").map((button) => [button.parentElement?.id, button.textContent]);
    const place = JSON.stringify({ open, scroll: scrollY, hash: location.hash });
    choices.stored(() => (open.length ? sessionStorage.setItem(placeKey, place) : sessionStorage.removeItem(placeKey)));
  };

  const arrive = async () => {
    /** @type {{open: [string, string][], scroll: number, hash: string} | null} */
    const place = choices.stored(() => JSON.parse(sessionStorage.getItem(placeKey) ?? ""));
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (visit?.type === "navigate" || place?.hash !== location.hash) return land();
    for (const [id, label] of place.open) {
      const button = [...(document.getElementById(id)?.children ?? [])].find((part) => toggles.has(part) && part.textContent === label);
      if (button) await toggles.get(button)?.(true);
    }
    await land();
    scrollTo(0, place.scroll);
  };

  // From file://, a page cannot read another, so the links stay links.
  if (!site.offline) {
    upgrade(document);
    for (const link of all("a[data-path]")) /** @type {HTMLAnchorElement} */ (link).hash = link.dataset.path ?? "";
  }
  addEventListener("hashchange", land);
  addEventListener("pagehide", savePlace);
  arrive();
}
