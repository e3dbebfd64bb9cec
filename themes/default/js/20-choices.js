// The switches for language, Python form and colour scheme.
/* global choices, all, element */
/* exported showChoices, inLanguage */

/**
 * Returns the text that the reader would see of some HTML.
 * @param {string} html
 */
function inLanguage(html) {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const part of all(`[data-lang]:not([data-lang~="${choices.get("lang")}"])`, body)) part.remove();
  return body.textContent ?? "";
}

/** Brings the switches and the address into line with the choices, so that a copied link carries them. */
function showChoices() {
  for (const select of all(".choices select")) /** @type {HTMLSelectElement} */ (select).value = choices.get("lang");
  for (const button of all(".forms button")) {
    button.setAttribute("aria-pressed", String(button.getAttribute("value") === choices.get("form")));
  }
  for (const meta of all("meta[data-html]")) meta.setAttribute("content", inLanguage(meta.dataset.html ?? ""));
  const url = new URL(location.href);
  const lang = choices.get("lang");
  const form = lang === "python" ? choices.get("form") : choices.initial.form;
  const plain = lang === choices.initial.lang && form === choices.initial.form && !url.searchParams.has("lang");
  url.searchParams.delete("form");
  if (!plain) url.searchParams.set("lang", lang);
  if (!plain && lang === "python") url.searchParams.set("form", form);
  history.replaceState(history.state, "", url);
  document.dispatchEvent(new Event("docgen-layout"));
}

{
  /**
   * Makes a choice without moving what the reader is looking at.
   * @param {string} kind @param {string} value @param {HTMLElement} control
   */
  const choose = (kind, value, control) => {
    const top = document.querySelector(".top")?.getBoundingClientRect().bottom ?? 0;
    const marks = control.closest("main") ? [control] : all("main :is(h1, h2, h3, .head, p, dt)");
    const seen = marks.filter((mark) => mark.offsetParent).map((mark) => ({ mark, y: mark.getBoundingClientRect().top }));
    choices.set(kind, value);
    showChoices();
    const kept = seen.filter(({ mark }) => mark.offsetParent);
    const anchor = kept.find(({ y }) => y >= top && y < innerHeight) ?? kept.findLast(({ y }) => y < top);
    if (anchor && scrollY > 0) scrollBy(0, anchor.mark.getBoundingClientRect().top - anchor.y);
  };

  // Beside the code too, where a reader meets the two forms.
  const forms = document.querySelector(".choices .forms");
  const first = document.querySelector("main [data-form]");
  if (forms && first) first.parentElement?.prepend(element("div", {}, forms.cloneNode(true)));

  for (const select of all(".choices select")) {
    select.addEventListener("change", () => choose("lang", /** @type {HTMLSelectElement} */ (select).value, select));
  }
  for (const button of all(".forms button")) {
    button.addEventListener("click", () => choose("form", button.getAttribute("value") ?? "", button));
  }
  document.querySelector(".scheme")?.addEventListener("click", () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    choices.set("scheme", [system, "auto"].includes(choices.get("scheme")) ? (system === "dark" ? "light" : "dark") : "auto");
  });
  addEventListener("pageshow", (event) => {
    if (event.persisted) choices.recall();
    if (event.persisted) showChoices();
  });
  showChoices();
}
