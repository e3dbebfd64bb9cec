// Sets up the small aids in a page's content.
/* global all, element, addCopyButtons, setUpMarkdownLink, setUpOutline, keepFieldAcrossVersions, explainNearestPage, followPinnedLink */
{
  /** What scrolls must be reachable by keyboard. */
  const makeScrollingBoxesFocusable = () => {
    const boxes = all("main pre > code, main table");
    const scrolling = boxes.filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 1);
    for (const box of scrolling) box.tabIndex = 0;
  };

  /** @param {HTMLElement} heading */
  const addPermalink = (heading) => {
    const isSectionTitle = heading.matches("section > :first-of-type");
    const id = heading.id || (isSectionTitle ? heading.parentElement?.id : "");
    if (id) heading.append(element("a", { class: "permalink", href: `#${id}`, "aria-label": "Link to this section" }));
  };

  /**
   * A package's logo is on another host, which a reader may be unable to reach.
   * @param {HTMLImageElement} logo
   */
  const removeIfBroken = (logo) => {
    if (logo.complete && !logo.naturalWidth) logo.remove();
    logo.addEventListener("error", () => logo.remove());
  };

  for (const logo of all(".title img, .catalog img")) removeIfBroken(/** @type {HTMLImageElement} */ (logo));
  document.querySelector("main")?.append(element("div", { id: "dg-status", class: "quiet", role: "status" }));
  addCopyButtons(document);
  for (const link of all("a.twin")) setUpMarkdownLink(/** @type {HTMLAnchorElement} */ (link));
  // A summary is a button, which must not hold a link.
  for (const heading of all("main :is(h2, h3, h4):not(summary *)")) addPermalink(heading);
  setUpOutline();

  makeScrollingBoxesFocusable();
  addEventListener("resize", makeScrollingBoxesFocusable);
  document.addEventListener("docgen-layout", makeScrollingBoxesFocusable);
  document.addEventListener("toggle", makeScrollingBoxesFocusable, { capture: true });

  keepFieldAcrossVersions();
  explainNearestPage();
  if (document.getElementById("dg-not-found")) followPinnedLink();
}
