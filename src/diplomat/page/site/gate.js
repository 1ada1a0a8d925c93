// The build writes this into index.html, so that it runs first, and runs when all else has failed
// to arrive. It is in old JavaScript, for the browsers that it turns away.
// biome-ignore-all lint/complexity/useArrowFunction: see above
// biome-ignore-all lint/complexity/useOptionalChain: see above
// biome-ignore-all lint/style/useTemplate: see above
(function () {
  const page = document.documentElement;
  // The smallest module with a vector in it.
  const SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];

  function isRecent() {
    try {
      return (
        WebAssembly.validate(new Uint8Array(SIMD)) &&
        "Tag" in WebAssembly &&
        "DecompressionStream" in window &&
        "toSorted" in Array.prototype &&
        CSS.supports("color", "color-mix(in srgb, red, blue)") &&
        CSS.supports("selector(:has(a))")
      );
    } catch (_error) {
      return false;
    }
  }

  function isKept() {
    try {
      return Boolean(navigator.serviceWorker.controller);
    } catch (_error) {
      return false;
    }
  }

  page.setAttribute("data-start", !isRecent() ? "too-old" : isKept() ? "starting" : "downloading");

  // Python is the slowest thing to start, so its worker is asked for before the page's own files.
  if (isRecent()) {
    const built = document.getElementById("release");
    const worker = new Worker(String(built && built.getAttribute("data-worker")), { type: "module" });
    /** @type {Event[]} */
    const early = [];
    worker.onmessage = worker.onerror = early.push.bind(early);
    worker.postMessage({ type: "start", built: built && built.textContent });
    Object.assign(window, { playing: { worker: worker, early: early } });
  }

  // A plain host has no file for an address such as `rules`. The build's stub sends it here.
  const sent = /^#page=([a-z-]+)(#.*)?$/.exec(location.hash);
  if (sent) history.replaceState(null, "", sent[1] + location.search + (sent[2] || ""));

  window.addEventListener(
    "error",
    function (event) {
      const part = event.target;
      const needed =
        part instanceof HTMLScriptElement || (part instanceof HTMLLinkElement && part.rel === "stylesheet");
      const state = page.getAttribute("data-start");
      if (needed && state !== "too-old" && state !== "ready") page.setAttribute("data-start", "cut-off");
    },
    true,
  );
  window.addEventListener("online", function () {
    if (page.getAttribute("data-start") === "cut-off") location.reload();
  });
  window.addEventListener("click", function (event) {
    if (event.target instanceof Element && event.target.hasAttribute("data-retry")) location.reload();
  });
})();
