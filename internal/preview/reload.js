// Reloads the page when the site changes, and shows what is wrong when it cannot be built.
(() => {
  "use strict";

  /** @typedef {{tag: string, version: string, problem: string}} State */

  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const group = `docgen-preview-${script.dataset.server}`;
  const otherTabs = new BroadcastChannel(group);
  let reloading = false;

  const overlay = document.createElement("pre");
  overlay.id = "docgen-error";
  overlay.setAttribute("role", "alert");
  overlay.tabIndex = 0;
  // The site's Content-Security-Policy forbids style attributes, but not the CSSOM.
  Object.assign(overlay.style, {
    position: "fixed",
    inset: "auto 0 0",
    zIndex: "2147483647",
    maxHeight: "60vh",
    margin: "0",
    padding: "1rem 1.5rem",
    overflow: "auto",
    border: "0",
    borderTop: "4px solid #ff6b6b",
    borderRadius: "0",
    background: "#2b1113",
    color: "#fff",
    font: "14px/1.5 ui-monospace, monospace",
    whiteSpace: "pre-wrap",
  });

  /** @param {State} state */
  function show(state) {
    // A server with no site yet has no version; this page is better than none.
    if (state.version && state.version !== script.dataset.version) {
      if (!reloading) {
        reloading = true;
        history.replaceState({ ...history.state, docgenScroll: [scrollX, scrollY] }, "");
        location.reload();
      }
    } else if (!state.problem) {
      overlay.remove();
    } else if (!overlay.isConnected || overlay.textContent !== state.problem) {
      overlay.textContent = state.problem;
      document.body.append(overlay);
    }
  }

  function restoreScroll() {
    const { docgenScroll, ...rest } = history.state ?? {};
    if (docgenScroll) {
      history.replaceState(rest, "");
      scrollTo({ left: docgenScroll[0], top: docgenScroll[1], behavior: "instant" });
    }
  }

  /**
   * Asks for the state. The server holds its answer while that is still the one seen.
   * @param {string} seen
   * @returns {Promise<State | null>} null while the server is down
   */
  async function ask(seen) {
    try {
      const response = await fetch(new URL(`state?seen=${seen}`, script.src), { cache: "no-store" });
      return response.ok ? await response.json() : null;
    } catch {
      return null;
    }
  }

  /** @param {boolean} hold whether to keep a connection open, and tell the other tabs */
  async function follow(hold) {
    let seen = "";
    for (;;) {
      const state = await ask(seen);
      if (state) {
        if (hold) {
          seen = state.tag;
          otherTabs.postMessage(state);
        }
        show(state);
      }
      if (!state || !hold) {
        await new Promise((resolve) => setTimeout(resolve, 300));
      }
    }
  }

  async function catchUp() {
    const state = await ask("");
    if (state) {
      show(state);
    }
  }

  restoreScroll();
  otherTabs.onmessage = (event) => show(event.data);
  addEventListener("pageshow", catchUp);
  // A browser allows six connections to a host, so one tab listens for all. Plain HTTP to another
  // machine has no locks; there each tab asks in turn and holds nothing open.
  if (isSecureContext) {
    navigator.locks.request(group, () => follow(true));
  } else {
    follow(false);
  }
})();
