// Some hosts serve a folder's page without redirecting to its slash, which breaks every relative link,
// those to scripts included. A redirect from here would loop on a host that removes the slash.
if (!/(\/|\.html)$/.test(location.pathname)) history.replaceState(history.state, "", location.pathname + "/" + location.search + location.hash);
