/**
 * One document shows every page, since on the static site a navigation would end Python.
 * Links, Back and Forward, anchors, scrolling and the focus behave as they do between real pages.
 */

import { Failure } from "./host/host.js";
import { fromRoot, pageAt, TABLE } from "./shared/addresses.js";
import { closeSheets } from "./shared/dialog.js";

/** @import {View} from "./shared/shell.js" */

/** Safari refuses more than a few changes of the history a second. */
const SCROLL_SETTLES_MS = 150;

const withoutHash = (/** @type {URL | Location} */ url) => url.pathname + url.search;

/**
 * The page of ours that a click leads to, unless it asks for a new tab, a download or the like.
 * @param {MouseEvent} event
 */
function destination({ target, button, altKey, ctrlKey, metaKey, shiftKey, defaultPrevented }) {
  const link = target instanceof Element && target.closest("a[href]");
  if (!(link instanceof HTMLAnchorElement) || link.target || link.hasAttribute("download")) return null;
  if (defaultPrevented || button !== 0 || altKey || ctrlKey || metaKey || shiftKey) return null;
  const url = new URL(link.href);
  return pageAt(url) ? url : null;
}

function rememberScroll() {
  if (history.state?.scrollY !== scrollY) history.replaceState({ scrollY }, "");
}

/** Back to where the reader was, or else to the anchor. */
function restoreScroll() {
  const anchor = document.getElementById(location.hash.slice(1));
  if (history.state) scrollTo(0, history.state.scrollY);
  else anchor?.scrollIntoView();
}

/**
 * @param {object} views
 * @param {View} views.table it is in the document from the start, and is kept while other pages show
 * @param {(name: string, isLanding: boolean) => Promise<View>} views.load makes another page afresh
 * @param {(text: string | null) => void} views.onFailure told why a page did not load, and when one has
 */
export function startRouter({ table, load, onFailure }) {
  let shown = { view: table, address: "", leaving: new AbortController(), filled: false };
  let latest = 0;
  let scrolling = 0;
  /** The page as the site's build wrote it, with its styles. */
  let written = [...document.querySelectorAll("[data-built]")];

  function leave() {
    clearTimeout(scrolling);
    closeSheets();
    shown.leaving.abort();
    for (const element of shown.view.elements) element.remove();
    for (const style of shown.view.styles) style.media = "not all";
  }

  /**
   * @param {URL} url
   * @param {"first" | "link" | "history"} way
   */
  async function show(url, way) {
    const [name, turn] = [pageAt(url) ?? TABLE, ++latest];
    const isLanding = written.length > 0;
    const view = name === TABLE ? table : await load(name, isLanding).catch((error) => failed(error, url, way));
    if (!view || turn !== latest) return;
    const visit = { view, address: withoutHash(url), leaving: new AbortController(), filled: false };
    // What is being read stays until its living copy is whole.
    const takesOver = isLanding && way === "first";
    if (takesOver) await view.enter(url, visit.leaving.signal);
    if (turn !== latest) return visit.leaving.abort();
    onFailure(null);
    if (way === "link" && url.href === location.href) history.replaceState(null, "");
    else if (way === "link") {
      rememberScroll();
      history.pushState(null, "", url);
    }
    const readTo = takesOver ? scrollY : 0;
    leave();
    for (const element of written) element.remove();
    written = [];
    for (const style of view.styles) style.media = "all";
    document.body.prepend(...view.elements);
    scrollTo(0, readTo);
    shown = visit;
    if (way !== "first") document.querySelector("h1")?.focus({ preventScroll: true });
    if (!takesOver) await view.enter(url, visit.leaving.signal);
    visit.filled = true;
    if (shown === visit && readTo === 0) restoreScroll();
  }

  /**
   * @param {unknown} error
   * @param {URL} url
   * @param {string} way
   */
  function failed(error, url, way) {
    if (way === "link" && error instanceof Failure && error.status === 0) onFailure(error.message);
    // A module that failed to load stays failed until the document is loaded again. And where a host
    // has deleted this release's files, that brings the new one.
    else if (way !== "first") location.assign(url);
    else if (written.length === 0) throw error;
    return null;
  }

  document.addEventListener("click", (event) => {
    const url = destination(event);
    if (!url) return;
    if (url.hash && withoutHash(url) === withoutHash(location)) return rememberScroll();
    event.preventDefault();
    show(url, "link");
  });
  addEventListener("popstate", () => {
    clearTimeout(scrolling);
    const isAnchor = withoutHash(location) === shown.address && shown.view !== table;
    if (!isAnchor) return show(new URL(location.href), "history");
    latest++;
    restoreScroll();
  });
  addEventListener("addresschange", () => {
    shown.address = withoutHash(location);
  });
  addEventListener("scroll", () => {
    clearTimeout(scrolling);
    if (shown.filled) scrolling = setTimeout(rememberScroll, SCROLL_SETTLES_MS);
  });
  // A page brought back from the browser's cache would show the games as they were.
  addEventListener("pageshow", (event) => event.persisted && show(new URL(location.href), "history"));

  history.scrollRestoration = "manual";
  // A browser looks these up again as the address changes, so they must not be relative.
  for (const link of document.querySelectorAll("link")) {
    if (link.rel !== "stylesheet" && link.rel !== "modulepreload") link.setAttribute("href", link.href);
  }
  for (const script of document.scripts) if (script.src) script.setAttribute("src", script.src);
  if (pageAt(location) !== TABLE) leave();
  show(new URL(location.href), "first");
  return { go: (/** @type {string} */ address) => show(new URL(fromRoot(address), location.href), "link") };
}
