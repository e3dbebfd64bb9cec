// Leaves a renamed resource's old address. Unlike the page's meta element, it keeps the query and the
// fragment, and works from file://.
{
  const target = new URL(document.querySelector("link[rel=canonical]")?.getAttribute("href") ?? "", location.href);
  if (target.protocol === "file:") target.pathname += "index.html";
  target.search = location.search;
  target.hash = location.hash;
  location.replace(target);
}
