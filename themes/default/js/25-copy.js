// Buttons that copy code, and the page as Markdown.
/* global all, element, site, choices, siteLanguages, currentLanguage, otherLanguages */
/* exported addCopyButtons, setUpMarkdownLink */

/**
 * Says how copying went. A failure is shown to everyone; success, which the button shows, only to screen readers.
 * @param {"quiet" | "toast"} look
 * @param {(Node | string)[]} message
 */
function reportCopy(look, ...message) {
  for (const status of all("#dg-status")) {
    status.className = look;
    const text = element("span", {}, ...message);
    status.replaceChildren(text);
    setTimeout(() => {
      if (text.isConnected) status.className = "quiet";
      text.remove();
    }, 8000);
  }
}

/**
 * @param {HTMLElement} button has the class "done" for a moment after a success
 * @param {string} text
 * @returns {Promise<boolean>} whether the browser allowed it
 */
async function copyText(button, text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    return false;
  }
  reportCopy("quiet", "Copied");
  button.classList.add("done");
  setTimeout(() => button.classList.remove("done"), 1500);
  return true;
}

/**
 * Returns the code that the reader sees, without a shell's prompts.
 * @param {HTMLElement} code
 */
function textToCopy(code) {
  const shown = /** @type {HTMLElement} */ (code.cloneNode(true));
  const otherForm = `[data-form]:not([data-form="${choices.get("form")}"])`;
  for (const part of all(`i.p, ${otherForm}, ${otherLanguages()}`, shown)) part.remove();
  return shown.textContent ?? "";
}

/** @param {ParentNode} within */
function addCopyButtons(within) {
  for (const code of all("pre > code, .facts dd > code:only-child", within)) {
    const button = element("button", { class: "copy", "aria-label": "Copy" });
    button.addEventListener("click", async () => {
      const copied = await copyText(button, textToCopy(code));
      if (copied) return;
      getSelection()?.selectAllChildren(code);
      reportCopy("toast", "The browser did not allow copying. The text is selected, for you to copy.");
    });
    code.after(button);
  }
}

/** Returns the reader's language if the site has Markdown pages in it, and otherwise that of index.md. */
function markdownLanguage() {
  if (currentLanguage().markdown) return currentLanguage();
  return siteLanguages.find((language) => language.markdown === "index.md") ?? currentLanguage();
}

/** @param {HTMLElement} button @param {string} url */
async function copyMarkdown(button, url) {
  const reply = await fetch(url).catch(() => null);
  if (!reply?.ok) {
    reportCopy("toast", "The Markdown did not load, so nothing was copied.");
    return;
  }
  const copied = await copyText(button, await reply.text());
  if (copied) return;
  reportCopy("toast", "The browser did not allow copying. ", element("a", { href: url }, "Open the Markdown"), " to copy it.");
}

/**
 * Makes the link to the Markdown page follow the language. Where scripts can read files, a button takes its place.
 * @param {HTMLAnchorElement} link
 */
function setUpMarkdownLink(link) {
  /** @type {HTMLElement} */
  let control = link;
  let label = "Markdown";
  if (!site.offline) {
    control = element("button", { class: link.className });
    label = "Copy as Markdown";
    control.addEventListener("click", () => copyMarkdown(control, link.href));
    link.replaceWith(control);
  }
  const update = () => {
    const language = markdownLanguage();
    link.href = language.markdown;
    control.textContent = language === currentLanguage() ? label : `${label} (${language.label})`;
  };
  document.addEventListener("docgen-layout", update);
  update();
}
