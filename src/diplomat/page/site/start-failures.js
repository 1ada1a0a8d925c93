/** Part of gate.js: finding out why the start failed, saying so, and trying again with fresh files. */

const PATIENCE_MS = 5000;
const ABSENT = [403, 404, 410];
const OUR_PAGE = 'id="release"';

const page = document.documentElement.dataset;

/**
 * Past the browser's cache, which then has the new copy.
 * @param {string} address
 * @param {number} [patience]
 */
async function fetchAfresh(address, patience = PATIENCE_MS) {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), patience);
  try {
    const response = await fetch(address, { cache: "reload", signal: stop.signal });
    const isLarge = address.endsWith(".bin") && !response.headers.get("Content-Type")?.includes("html");
    if (isLarge) stop.abort();
    return { status: response.status, text: isLarge ? "" : await response.text() };
  } catch {
    return { status: 0, text: "" };
  }
}

/**
 * Others report a failure by the event `start-failed`: see start.js.
 * @param {URL} root
 * @param {string[]} unlinked the addresses of what starts the site, beside the document's scripts and styles
 */
export function watchForFailure(root, unlinked) {
  const [own, { version }] = [location.href, JSON.parse(document.getElementById("release")?.textContent ?? "")];
  const folder = new URL("..", unlinked[0]).href;
  const needed = () => [...unlinked, ...["site/main.js", "css/base.css", "css/table.css"].map((path) => folder + path)];
  let hasFailed = false;
  let hasScript = false;

  async function tryAgain() {
    await Promise.all(needed().map((address) => fetchAfresh(address, 4 * PATIENCE_MS)));
    location.reload();
  }

  /** A host's cache may still give out the page of a release whose files have been deleted. */
  async function isOutdated() {
    const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    const { text } = await fetchAfresh(own);
    return text.includes(OUR_PAGE) && !text.includes(version) && navigation?.type !== "reload";
  }

  /** @param {string} address */
  async function absent(address) {
    const { status, text } = await fetchAfresh(address);
    const isHomePage = /^<!doctype/i.test(text) && text.includes(OUR_PAGE);
    return ABSENT.includes(status) || isHomePage ? address.slice(root.href.length) : "";
  }

  /**
   * @param {string} why
   * @param {string} [detail] for "cut-off", the path of the file, if it is known
   */
  async function fail(why, detail = "") {
    if (hasFailed) return;
    hasFailed = true;
    if (why !== "cut-off") return show(why, detail);
    const suspects = detail ? [new URL(detail, root).href] : needed();
    const [outdated, ...paths] = await Promise.all([isOutdated(), ...suspects.map(absent)]);
    if (outdated) return location.reload();
    const lacking = paths.find(Boolean);
    show(lacking ? "missing" : why, lacking ?? "");
  }

  /** @param {Error} error thrown before the page was running */
  function thrown(error) {
    if ("running" in page || /-extension:/.test(error.stack ?? "")) return;
    // A script or a catalogue that was cut short cannot be parsed, and a lost one cannot be fetched.
    const isDownload = error.name === "SyntaxError" || /fetch|load failed|network/i.test(error.message);
    if (isDownload) fail("cut-off");
    else fail("crashed", `${error}`);
  }

  addEventListener(
    "error",
    ({ target, error }) => {
      const address =
        target instanceof HTMLScriptElement ? target.src : target instanceof HTMLLinkElement && target.href;
      if (address && needed().includes(address)) fail("cut-off");
      else if (error) thrown(error);
      // Chromium hides the cause if the script fails after its first `await`, which is for the catalogue.
      else if (target === window && hasScript && !("running" in page)) fail("cut-off");
    },
    true,
  );
  document.addEventListener(
    "load",
    ({ target }) => {
      hasScript ||= target instanceof HTMLScriptElement;
    },
    true,
  );
  addEventListener("start-failed", (event) => {
    const { why, detail } = /** @type {CustomEvent} */ (event).detail;
    fail(why, detail);
  });
  addEventListener("online", () => page.start === "cut-off" && tryAgain());
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.hasAttribute("data-retry")) tryAgain();
  });
}

/**
 * @param {string} why
 * @param {string} detail
 */
function show(why, detail) {
  page.start = why;
  page.failed = "";
  document.getElementById("start-detail")?.replaceChildren(detail);
  // A modal sheet would lie over the message, and keep the keys from its button.
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}
