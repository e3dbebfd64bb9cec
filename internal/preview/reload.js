// Reloads the page when the site changes. It shows the page's problems, and the error if the site cannot be built.
(() => {
  "use strict";

  /** @typedef {{tag: string, version: string, problem: string}} State */

  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const group = `docgen-preview-${script.dataset.server}`;
  const otherTabs = new BroadcastChannel(group);
  let reloading = false;

  /**
   * Makes a panel for the foot of the window.
   * @param {string} tag @param {string} id @param {string} edge @param {string} background
   */
  function panel(tag, id, edge, background) {
    const element = document.createElement(tag);
    element.id = id;
    // The site's Content-Security-Policy forbids style attributes, but not the CSSOM.
    Object.assign(element.style, {
      position: "fixed",
      inset: "auto 0 0",
      zIndex: "2147483647",
      maxHeight: "40vh",
      margin: "0",
      padding: "0.75rem 1.5rem",
      overflow: "auto",
      border: "0",
      borderTop: `4px solid ${edge}`,
      borderRadius: "0",
      background,
      color: "#fff",
      font: "14px/1.5 ui-monospace, monospace",
      whiteSpace: "pre-wrap",
      overflowWrap: "anywhere",
    });
    return element;
  }

  const overlay = panel("pre", "docgen-error", "#ff6b6b", "#2b1113");
  overlay.setAttribute("role", "alert");
  overlay.tabIndex = 0;

  /** Lists what is wrong on this page, in a panel that folds away but does not close. */
  function showProblems() {
    const problems = script.dataset.problems;
    if (!problems) return;
    const count = problems.split("\n").length;
    const summary = document.createElement("summary");
    summary.textContent = count === 1 ? "1 problem on this page" : `${count} problems on this page`;
    const list = panel("details", "docgen-problems", "#f5b83d", "#2b2210");
    list.setAttribute("open", "");
    list.append(summary, problems);
    document.body.append(list);
  }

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

  const pause = () => new Promise((resolve) => setTimeout(resolve, 300));

  /** Keeps a connection open, and tells the other tabs what it hears. */
  async function listenForAll() {
    let seen = "";
    for (;;) {
      const state = await ask(seen);
      if (state) {
        seen = state.tag;
        otherTabs.postMessage(state);
        show(state);
      } else {
        await pause();
      }
    }
  }

  async function keepAsking() {
    for (;;) {
      await catchUp();
      await pause();
    }
  }

  async function catchUp() {
    const state = await ask("");
    if (state) {
      show(state);
    }
  }

  showProblems();
  restoreScroll();
  otherTabs.onmessage = (event) => show(event.data);
  addEventListener("pageshow", catchUp);
  // A browser allows six connections to a host, so one tab listens for all. Plain HTTP to another
  // machine has no locks; there each tab asks in turn and holds nothing open.
  if (isSecureContext) {
    navigator.locks.request(group, listenForAll);
  } else {
    keepAsking();
  }
})();
