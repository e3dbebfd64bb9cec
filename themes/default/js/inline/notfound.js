// A host shows the 404 page at any depth, so its links start at the host's root. If the site was built
// with no baseURL and lies in a folder, none of its files load. This finds that folder, and mends the links.
addEventListener("DOMContentLoaded", async () => {
  const html = document.documentElement;
  const hasEarlyScriptRun = html.dataset.scheme !== undefined;
  if (hasEarlyScriptRun || html.dataset.root !== "/") return;
  let root = "/";
  for (const folder of location.pathname.split("/").slice(1, -1).filter(Boolean)) {
    root += `${folder}/`;
    const reply = await fetch(`${root}404.html`);
    if (!reply.ok) continue;
    const page = await reply.text();
    const mended = page.replace(/ (href|src|data-root)="\/(?!\/)/g, (attribute) => attribute.slice(0, -1) + root);
    document.open();
    document.write(mended);
    document.close();
    return;
  }
});
