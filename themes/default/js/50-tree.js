// The sidebar: a tree of guides, packages and modules that keeps its place from page to page.
/* global all, element, site, siteURL, jointed, letters, data, choices */

/** @typedef {{text: string, path: string, kind?: string, deprecated?: boolean, name?: string, version?: string, children?: NavNode[]}} NavNode */

{
  const sidebar = document.getElementById("dg-sidebar");
  const tree = sidebar?.querySelector(".tree");
  const top = /** @type {NavNode[] | undefined} */ (data("nav.js"));
  if (sidebar && tree && top) buildTree(sidebar, tree, top);
}

/** @param {HTMLElement} sidebar @param {Element} tree @param {NavNode[]} top */
function buildTree(sidebar, tree, top) {
  const mostMatches = 200;
  const key = `docgen-tree-${site.root.pathname}${site.package}`;
  /** @type {{open: string[], scroll: number}} */
  const saved = choices.stored(() => JSON.parse(sessionStorage.getItem(key) ?? "")) ?? { open: [], scroll: 0 };
  const open = new Set(saved.open);
  // A type is not in the tree, so its module stands for it.
  const here = site.path.startsWith(`${site.package}types/`)
    ? site.path.replace("/types/", "/api-docs/").replace(/[^/]+\/$/, "")
    : site.path;

  const own = /** @type {NavNode[]} */ (data(`${site.package}nav.js`) ?? []);
  const nodes = top.flatMap((node) =>
    node.kind === "package" && node.path === site.package.replace(/@[^/]*/, "") ? [{ ...node, path: site.package }, ...own] : [node]);

  /** @param {NavNode} node @param {boolean} expanded */
  function item(node, expanded) {
    const link = element("a", { href: siteURL(node.path), class: `${node.kind ?? ""} ${node.deprecated ? "deprecated" : ""}` }, ...jointed(node.text));
    if (node.deprecated) link.append(element("span", { class: "quiet" }, " (deprecated)"));
    if (node.path === here) link.ariaCurrent = "page";
    const row = element("li", {}, link);
    const { children } = node;
    if (!children?.length) return row;

    const twist = element("button", { class: "twist", "aria-label": `Contents of ${node.text}` });
    /** @param {boolean} show */
    const toggle = (show) => {
      twist.ariaExpanded = String(show);
      row.querySelector("ul")?.remove();
      if (show) row.append(list(children, expanded));
    };
    twist.addEventListener("click", () => {
      toggle(twist.ariaExpanded !== "true");
      open[twist.ariaExpanded === "true" ? "add" : "delete"](node.path);
    });
    row.prepend(twist);
    if (here.startsWith(node.path)) open.add(node.path);
    toggle(expanded || open.has(node.path));
    return row;
  }

  /** @param {NavNode[]} children @param {boolean} expanded @returns {HTMLElement} */
  function list(children, expanded) {
    return element("ul", {}, ...children.map((node) => item(node, expanded)));
  }

  /**
   * Keeps the branches in which every word is found.
   * @param {NavNode[]} children @param {string[]} words @param {{left: number}} budget
   * @returns {NavNode[]}
   */
  function matching(children, words, budget) {
    return children.flatMap((node) => {
      const rest = words.filter((word) => !letters(node.text).includes(word));
      const below = matching(node.children ?? [], rest, budget);
      return below.length || (!rest.length && budget.left-- > 0) ? [{ ...node, children: below }] : [];
    });
  }

  const filter = element("input", { class: "filter", type: "search", placeholder: "Filter", "aria-label": "Filter the navigation" });
  const extras = element("div", { class: "tree-links" }, ...all(".top .extra").map((link) => link.cloneNode(true)));
  const draw = () => {
    const words = filter.value.split(/[\s/.:]+/).map(letters).filter(Boolean);
    const budget = { left: mostMatches };
    const shown = words.length ? matching(nodes, words, budget) : nodes;
    const remark = budget.left < 0 ? `The first ${mostMatches} are shown.` : words.length && !shown.length ? "Nothing matches." : "";
    tree.replaceChildren(list(shown, words.length > 0), element("p", { role: "status" }, remark), extras);
  };
  filter.addEventListener("input", draw);
  sidebar.prepend(element("div", { class: "filter-bar" }, filter));
  draw();

  sidebar.scrollTop = saved.scroll;
  const box = sidebar.getBoundingClientRect();
  const current = tree.querySelector("[aria-current]")?.getBoundingClientRect();
  if (current && (current.top < box.top + 50 || current.bottom > box.bottom)) sidebar.scrollTop += current.top - box.top - box.height / 3;
  addEventListener("pagehide", () => {
    choices.stored(() => sessionStorage.setItem(key, JSON.stringify({ open: [...open], scroll: sidebar.scrollTop })));
  });
}
