// Sets up a page's fields: their nested types, their names as links, and the way back to one.
/* global all, site, choices, addOpeners, followFragment, markFragment, savePlace, savedPlace, restorePlace */
{
  const fieldName = ".field .head > a";

  /** Notes in the history that the reader has been here, so that a return can be told from a new link. */
  const markVisited = () => history.replaceState({ ...history.state, docgenVisited: true }, "");

  const onFragmentChange = () => {
    // On a return, the browser scrolls to where the reader was.
    if (history.state?.docgenVisited) markFragment();
    else followFragment();
    markVisited();
  };

  /** @param {MouseEvent} event */
  const onClick = (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link?.hash || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    if (link.matches(fieldName)) {
      // The field is in view already. Scrolling would put other text under the second click of a double-click.
      event.preventDefault();
      history.replaceState(history.state, "", link.href);
      markFragment();
    } else if (link.href === location.href) {
      // The fragment does not change, but its field may have been closed since.
      setTimeout(followFragment);
    }
  };

  /**
   * Selects a field's whole name, which a browser does not do in a link.
   * @param {MouseEvent} event
   */
  const onDoubleClick = (event) => {
    const name = event.target instanceof Element ? event.target.closest(`${fieldName} b`) : null;
    if (name) getSelection()?.selectAllChildren(name);
  };

  // From file://, a page cannot read another, so links to types and to nested fields stay as they are.
  if (!site.offline) {
    for (const entry of all(".field")) addOpeners(entry);
    for (const link of /** @type {HTMLAnchorElement[]} */ (all("a[data-path]"))) link.hash = link.dataset.path ?? "";
  }
  addEventListener("hashchange", onFragmentChange);
  addEventListener("pagehide", savePlace);
  document.addEventListener("click", onClick);
  document.addEventListener("dblclick", onDoubleClick);

  const place = choices.isReturn ? savedPlace() : null;
  if (place) restorePlace(place, markFragment);
  else followFragment();
  markVisited();
}
