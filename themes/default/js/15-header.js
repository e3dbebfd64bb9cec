// The header: its height, and the menus that open from it.
/* global all */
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

  for (const header of all(".top")) trackHeight(header);
  for (const button of all(".menu")) setUpMenuButton(button);
}
