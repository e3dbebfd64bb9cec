// Draws the sidebar, which keeps its place from page to page.
/* global all, element, site, data, siteLink, withWordBreaks, foldName, choices */
/* global navigationRoots, loadChildren, addCurrentPage, loadForFilter, matchingNodes */
{
  const mostMatches = 200;
  const storageKey = `docgen-tree-${site.root.pathname}${site.package}`;
  /** @type {{open: string[], scroll: number}} */
  const saved = choices.stored(() => JSON.parse(sessionStorage.getItem(storageKey) ?? "")) ?? { open: [], scroll: 0 };
  const openPaths = new Set(saved.open);
  const isPageOfSite = !document.getElementById("dg-not-found");
  const roots = navigationRoots();
  const packages = roots.filter((node) => node.kind === "package");

  /** @type {Record<string, string>} */
  const headings = { module: "Modules", resource: "Resources", function: "Functions", type: "Type" };

  /** @param {NavNode} node */
  const headingOf = (node) => node.group ?? headings[node.kind ?? ""] ?? "";

  /** @param {NavNode} node */
  const drawLink = (node) => {
    const link = siteLink(node.path, ...withWordBreaks(node.text));
    if (node.kind) link.classList.add(node.kind);
    if (node.deprecated) {
      link.classList.add("deprecated");
      link.append(element("span", { class: "quiet" }, " (deprecated)"));
    }
    if (isPageOfSite && node.path === site.path) link.ariaCurrent = "page";
    return link;
  };

  /** @param {NavNode} node @param {(node: NavNode) => boolean} startsOpen */
  const drawNode = (node, startsOpen) => {
    const row = element("li", {}, drawLink(node));
    if (!node.children?.length && !node.part) return row;
    const button = element("button", { class: "twist", "aria-label": `Contents of ${node.text}`, "aria-expanded": "false" });
    const contents = element("div");
    const drawContents = () => contents.replaceChildren(node.children ? drawList(node.children, startsOpen) : element("p", {}, "This did not load."));

    button.addEventListener("click", async () => {
      if (button.ariaExpanded === "true") {
        button.ariaExpanded = "false";
        openPaths.delete(node.path);
        contents.replaceChildren();
        return;
      }
      button.ariaExpanded = "true";
      openPaths.add(node.path);
      contents.replaceChildren(element("p", { class: "pending" }, "Loading…"));
      await loadChildren(node);
      if (button.ariaExpanded === "true") drawContents();
    });
    if (node.children && startsOpen(node)) {
      button.ariaExpanded = "true";
      drawContents();
    }
    row.prepend(button);
    row.append(contents);
    return row;
  };

  /**
   * Draws siblings, under headings if they are of several kinds.
   * @param {NavNode[]} nodes @param {(node: NavNode) => boolean} startsOpen
   * @returns {HTMLElement}
   */
  const drawList = (nodes, startsOpen) => {
    const list = element("ul");
    const isMixed = new Set(nodes.map(headingOf)).size > 1;
    let heading = "";
    for (const node of nodes) {
      if (isMixed && headingOf(node) !== heading) {
        heading = headingOf(node);
        list.append(element("li", { class: "heading" }, heading));
      }
      list.append(drawNode(node, startsOpen));
    }
    return list;
  };

  /** @param {NavNode[]} nodes @returns {Promise<unknown>} */
  const loadOpenNodes = (nodes) =>
    Promise.all(nodes.filter((node) => openPaths.has(node.path)).map(async (node) => {
      await loadChildren(node);
      await loadOpenNodes(node.children ?? []);
    }));

  /** @param {HTMLElement} sidebar */
  const scrollToCurrentPage = (sidebar) => {
    sidebar.scrollTop = saved.scroll;
    const box = sidebar.getBoundingClientRect();
    const current = sidebar.querySelector("[aria-current]")?.getBoundingClientRect();
    const top = sidebar.querySelector(".filter-bar")?.getBoundingClientRect().bottom ?? box.top;
    if (!current || (current.top >= top && current.bottom <= box.bottom)) return;
    sidebar.scrollTop += current.top - top - (box.bottom - top) / 3;
  };

  /** @param {HTMLElement} sidebar @param {Element} tree */
  const setUp = async (sidebar, tree) => {
    const filter = element("input", { class: "filter", type: "search", placeholder: "Filter", "aria-label": "Filter the navigation" });
    const nodesBox = element("div");
    const status = element("p", { role: "status" });
    const headerLinks = element("div", { class: "tree-links" }, ...all(".top .extra").map((link) => link.cloneNode(true)));
    let packagesLoading = 0;

    /** @param {string[]} words */
    const drawMatches = (words) => {
      const matches = { count: 0, limit: mostMatches };
      const ownPackageFirst = roots.toSorted((a, b) => Number(b.path === site.package) - Number(a.path === site.package));
      nodesBox.replaceChildren(drawList(matchingNodes(ownPackageFirst, words, matches), () => true));
      if (packagesLoading) status.textContent = "Loading…";
      else if (matches.count > mostMatches) status.textContent = `The first ${mostMatches} are shown.`;
      else if (!matches.count) status.textContent = "Nothing matches.";
    };

    const draw = () => {
      const words = filter.value.split(/[\s/.:]+/).map(foldName).filter(Boolean);
      status.textContent = "";
      if (words.length) drawMatches(words);
      else nodesBox.replaceChildren(drawList(roots, (node) => openPaths.has(node.path)));
    };

    const loadEveryPackage = () => {
      packagesLoading = packages.length;
      packages.forEach(async (node) => {
        await loadForFilter(node);
        packagesLoading--;
        draw();
      });
    };

    filter.addEventListener("input", loadEveryPackage, { once: true });
    filter.addEventListener("input", () => {
      draw();
      if (filter.value) sidebar.scrollTop = 0;
      else scrollToCurrentPage(sidebar);
    });
    sidebar.prepend(element("div", { class: "filter-bar" }, filter));
    tree.replaceChildren(nodesBox, status, headerLinks);

    if (site.package) openPaths.add(site.package);
    for (const path of await addCurrentPage(roots)) openPaths.add(path);
    await loadOpenNodes(roots);
    draw();
    scrollToCurrentPage(sidebar);
    addEventListener("pagehide", () => {
      const state = JSON.stringify({ open: [...openPaths], scroll: sidebar.scrollTop });
      choices.stored(() => sessionStorage.setItem(storageKey, state));
    });
  };

  const sidebar = document.getElementById("dg-sidebar");
  const tree = sidebar?.querySelector(".tree");
  if (sidebar && tree && data("nav.js")) setUp(sidebar, tree);
}
