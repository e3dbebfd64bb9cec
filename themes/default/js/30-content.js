// Small aids in a page's content: copy buttons, permalinks, the outline, and notes.
/* global all, element, site */
/* exported enhance */

const announcer = element("div", { class: "quiet", role: "status" });
document.querySelector("main")?.append(announcer);

/**
 * @param {HTMLElement} button
 * @param {() => Promise<string> | string} text
 * @param {(done: boolean) => void} show
 */
function copyOnClick(button, text, show) {
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(await text());
      announcer.textContent = "Copied";
      show(true);
      setTimeout(() => show(false), 1500);
    } catch {
      announcer.textContent = button.title = "The browser did not allow copying";
    }
  });
}

/**
 * Adds copy buttons to the code in part of a page.
 * @param {ParentNode} within
 */
function enhance(within) {
  for (const code of all("pre > code, .facts dd > code", within)) {
    const button = element("button", { class: "copy", "aria-label": "Copy" });
    copyOnClick(button, () => code.textContent ?? "", (done) => button.classList.toggle("done", done));
    code.after(button);
  }
}

{
  enhance(document);

  // What scrolls must be reachable by keyboard.
  const reach = () => {
    const scrolling = all("main pre > code, main table").filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 1);
    for (const box of scrolling) box.tabIndex = 0;
  };
  reach();
  addEventListener("resize", reach);
  document.addEventListener("docgen-layout", reach);
  document.addEventListener("toggle", reach, true);

  const twin = document.querySelector("a.twin");
  if (twin instanceof HTMLAnchorElement && !site.offline && navigator.clipboard) {
    const label = "Copy as Markdown";
    const button = element("button", { class: "twin" }, label);
    copyOnClick(button, async () => {
      const reply = await fetch(twin.href);
      if (!reply.ok) throw new Error(reply.statusText);
      return reply.text();
    }, (done) => (button.textContent = done ? "Copied" : label));
    twin.replaceWith(button);
  }

  for (const heading of all("main :is(h2, h3, h4)")) {
    const id = heading.id || (heading.matches("section > :first-child") && heading.parentElement?.id);
    if (id) heading.append(element("a", { class: "permalink", href: `#${id}`, "aria-label": `Link to ${heading.textContent}` }));
  }

  const entries = all(".outline a").map((link) => ({
    link, target: document.getElementById(decodeURIComponent(/** @type {HTMLAnchorElement} */ (link).hash.slice(1))),
  }));
  const follow = () => {
    const current = entries.findLast(({ target }) => target?.offsetParent && target.getBoundingClientRect().top < 140);
    for (const entry of entries) entry.link.ariaCurrent = entry === current ? "location" : null;
  };
  addEventListener("scroll", follow, { passive: true });
  follow();

  // The version switcher sends a reader here when the page that they were on is not in this version.
  const url = new URL(location.href);
  const missing = url.searchParams.get("missing");
  if (missing) {
    const text = `This version has no page for “${missing.slice(0, 120)}”, so here is the nearest one.`;
    document.querySelector(".title")?.before(element("div", { class: "note", "data-note": "info" }, element("p", {}, text)));
    url.searchParams.delete("missing");
    history.replaceState(history.state, "", url);
  }
  for (const menu of all(".versions")) {
    document.addEventListener("click", (event) => {
      const link = event.target instanceof Element ? event.target.closest(".versions a:not(:last-child)") : null;
      if (link instanceof HTMLAnchorElement && !link.search) link.hash = location.hash;
      if (!event.composedPath().includes(menu)) menu.removeAttribute("open");
    });
    document.addEventListener("focusin", (event) => event.composedPath().includes(menu) || menu.removeAttribute("open"));
    menu.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      menu.removeAttribute("open");
      menu.querySelector("summary")?.focus();
    });
  }
}
