// The switches for language, Python form, exact types and colour scheme.
/* global choices, all, element, currentLanguage, otherLanguages, layoutChanged, headerBottom */
/* exported showChoices, inLanguage */

/**
 * Returns the text that the reader would see of some HTML.
 * @param {string} html
 */
function inLanguage(html) {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const part of all(otherLanguages(), body)) part.remove();
  return body.textContent ?? "";
}

/** Brings the switches, the page's summary and its address into line with the choices. */
function showChoices() {
  for (const select of all(".choices select")) {
    /** @type {HTMLSelectElement} */ (select).value = choices.get("lang");
  }
  for (const button of all(".forms button")) {
    button.ariaPressed = String(button.getAttribute("value") === choices.get("form"));
  }
  for (const button of all(".exact-types")) {
    button.ariaChecked = String(choices.get("types") === "exact");
  }
  for (const meta of all("meta[data-html]")) {
    meta.setAttribute("content", inLanguage(meta.dataset.html ?? ""));
  }
  putChoicesInAddress();
  layoutChanged();
}

/** Lets a copied link carry the language and form. With the defaults, a plain address stays plain. */
function putChoicesInAddress() {
  const url = new URL(location.href);
  const { id, hasForms } = currentLanguage();
  const isDefaultForm = !hasForms || choices.get("form") === choices.initial.form;
  const isDefault = id === choices.initial.lang && isDefaultForm;
  url.searchParams.delete("form");
  if (!isDefault || url.searchParams.has("lang")) {
    url.searchParams.set("lang", id);
    if (hasForms) url.searchParams.set("form", choices.get("form"));
  }
  history.replaceState(history.state, "", url);
}

{
  const landmarks = "main :is(h1, h2, h3, .head, p, dt)";

  /**
   * Changes the choices without moving what the reader is looking at.
   * @param {HTMLElement[]} candidates the first of these that is in view keeps its place
   * @param {() => void} change
   */
  const changeInPlace = (candidates, change) => {
    const top = headerBottom();
    const before = candidates.filter((part) => part.offsetParent).map((part) => ({ part, y: part.getBoundingClientRect().top }));
    change();
    showChoices();
    const stillShown = before.filter(({ part }) => part.offsetParent);
    const anchor = stillShown.find(({ y }) => y >= top && y < innerHeight) ?? stillShown.findLast(({ y }) => y < top);
    if (anchor && scrollY > 0) scrollBy(0, anchor.part.getBoundingClientRect().top - anchor.y);
  };

  /** @param {string} kind @param {string} value @param {HTMLElement} control */
  const choose = (kind, value, control) => {
    const candidates = control.closest("main") ? [control] : all(landmarks);
    changeInPlace(candidates, () => choices.set(kind, value));
  };

  /** Repeats the header's switch above the first example in two forms, and above the first generated code. */
  const addFormSwitchesBesideCode = () => {
    const forms = document.querySelector(".choices .forms");
    if (!forms) return;
    const blocks = [document.querySelector("main pre:has([data-form])"), document.querySelector("main figure[data-form]")];
    for (const block of blocks) block?.before(element("div", {}, forms.cloneNode(true)));
  };

  /**
   * The switch shows only while the section has a type that it would change.
   * @param {HTMLElement} section
   */
  const addTypesSwitch = (section) => {
    const button = element("button", { class: "exact-types", role: "switch" }, "Exact types");
    button.addEventListener("click", () => choose("types", choices.get("types") === "exact" ? "short" : "exact", button));
    document.addEventListener("docgen-layout", () => {
      const selector = otherLanguages();
      button.hidden = all('[data-types="exact"] > *', section).every((type) => type.closest(selector));
    });
    section.prepend(button);
  };

  /** The button chooses the opposite of the system's scheme, and then follows the system again. */
  const toggleScheme = () => {
    const opposite = matchMedia("(prefers-color-scheme: dark)").matches ? "light" : "dark";
    choices.set("scheme", choices.get("scheme") === opposite ? "auto" : opposite);
  };

  addFormSwitchesBesideCode();
  for (const section of all("main > section:has(.field)")) addTypesSwitch(section);
  for (const select of /** @type {HTMLSelectElement[]} */ (all(".choices select"))) {
    select.addEventListener("change", () => choose("lang", select.value, select));
  }
  for (const button of all(".forms button")) {
    button.addEventListener("click", () => choose("form", button.getAttribute("value") ?? "", button));
  }
  document.querySelector(".scheme")?.addEventListener("click", toggleScheme);

  // Going back can revive a page, or an address, from before the latest choice.
  addEventListener("pageshow", (event) => {
    if (event.persisted) changeInPlace(all(landmarks), choices.recall);
  });
  addEventListener("popstate", putChoicesInAddress);
  showChoices();
}
