// Takes the reader from one version of a page to another.
/* global all, siteURL, sitePackages, missingPath, newestPath, infoNote, showPageNote, quoted */
/* exported keepFieldAcrossVersions, explainNearestPage, followPinnedLink */

/** Adds the address's fragment to each link to this page in another version, just before it is used. */
function keepFieldAcrossVersions() {
  const links = /** @type {HTMLAnchorElement[]} */ (all(".versions a:not(:last-child), a.newest"));
  // A link with a query leads to the nearest page, as that version lacks this one.
  for (const link of links.filter(({ search }) => !search)) {
    for (const type of ["click", "auxclick", "contextmenu"]) {
      link.addEventListener(type, () => {
        link.hash = location.hash;
      });
    }
  }
}

/** The version menu sends a reader here, with ?missing=TITLE, when this version lacks the page that they were on. */
function explainNearestPage() {
  const url = new URL(location.href);
  const title = url.searchParams.get("missing");
  if (!title) return;
  showPageNote(infoNote(`This version has no page for ${quoted(title)}, so here is the nearest one.`));
  url.searchParams.delete("missing");
  history.replaceState(history.state, "", url);
}

/** On the 404 page, leads from NAME@NEWEST/... to NAME/..., where the newest version is. */
function followPinnedLink() {
  const path = missingPath();
  const [folder] = path.split("/");
  if (!sitePackages().some((node) => node.pinned === `${folder}/`)) return;
  const target = newestPath(path).split("/").map(encodeURIComponent).join("/");
  location.replace(siteURL(target) + location.search + location.hash);
}
