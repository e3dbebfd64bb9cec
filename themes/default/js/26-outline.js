// The outline beside a page.
/* global all, decoded, otherLanguages, inLanguage, headerBottom */
/* exported setUpOutline */

/** Makes the outline follow the reader's language, and mark the section that they are reading. */
function setUpOutline() {
  const entries = all(".outline a").flatMap((link) => {
    const target = document.getElementById(decoded(link.getAttribute("href")?.slice(1) ?? ""));
    return target ? [{ link, target }] : [];
  });

  const markCurrent = () => {
    const readingLine = headerBottom() + 80;
    const current = entries.findLast(({ target }) => target.checkVisibility() && target.getBoundingClientRect().top < readingLine);
    for (const entry of entries) entry.link.ariaCurrent = entry === current ? "location" : null;
  };

  const followLanguage = () => {
    for (const { link, target } of entries) {
      link.hidden = target.closest(otherLanguages()) !== null;
      const heading = target.matches("h2, h3") ? target : target.querySelector("h2, h3");
      if (heading?.querySelector("[data-lang]")) link.textContent = inLanguage(heading.innerHTML);
    }
    markCurrent();
  };

  addEventListener("scroll", markCurrent, { passive: true });
  document.addEventListener("docgen-layout", followLanguage);
  followLanguage();
}
