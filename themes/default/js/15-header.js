// The header: its height, and the menus that open from it.
/* global all, element, site, siteLink, sitePackages, newestPath */
/* exported closeMenu, headerBottom */

/** Returns where the part of the window that the header does not cover begins. */
function headerBottom() {
  return document.querySelector(".top")?.getBoundingClientRect().bottom ?? 0;
}

/** Closes the sidebar where it covers the page, as it does on a narrow screen. */
function closeMenu() {
  document.querySelector(".menu")?.setAttribute("aria-expanded", "false");
}

{
  /**
   * The header's height depends on the font and on what it holds, and the styles place things below it.
   * @param {HTMLElement} header
   */
  const trackHeight = (header) => {
    const measure = () => document.documentElement.style.setProperty("--top", `${header.offsetHeight}px`);
    measure();
    new ResizeObserver(measure).observe(header);
  };

  /** @param {HTMLElement} button */
  const setUpMenuButton = (button) => {
    button.addEventListener("click", () => {
      button.ariaExpanded = String(button.ariaExpanded !== "true");
    });
    document.querySelector("main")?.addEventListener("focusin", closeMenu);
    addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || button.ariaExpanded !== "true") return;
      closeMenu();
      button.focus();
    });
  };

  /**
   * Closes a menu when the reader turns to something else.
   * @param {HTMLElement} menu a details element
   */
  const closeWhenLeft = (menu) => {
    /** @param {Event} event */
    const closeIfOutside = (event) => {
      if (!event.composedPath().includes(menu)) menu.removeAttribute("open");
    };
    document.addEventListener("click", closeIfOutside);
    document.addEventListener("focusin", closeIfOutside);
    menu.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      menu.removeAttribute("open");
      menu.querySelector("summary")?.focus();
    });
  };

  /**
   * The packages are listed by script, so that each page need not repeat them.
   * @param {HTMLElement} list
   */
  const listPackages = (list) => {
    for (const node of sitePackages()) {
      const link = siteLink(node.path, node.text, " ", element("small", {}, node.version ?? ""));
      if (node.path === newestPath(site.package)) link.ariaCurrent = "true";
      list.append(link);
    }
  };

  for (const list of all(".packages > div")) listPackages(list);
  for (const menu of all(".top details")) closeWhenLeft(menu);
  for (const header of all(".top")) trackHeight(header);
  for (const button of all(".menu")) setUpMenuButton(button);
}
