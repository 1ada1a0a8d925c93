// The build writes this into each page, in old JavaScript for the browsers that it turns away. So it
// runs first, and runs when all else has failed to arrive.

import { language } from "../shared/language.js";
import { watchForFailure } from "./start-failures.js";

/** The smallest module with a vector in it. */
const SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];

const page = document.documentElement;
const release = /** @type {HTMLElement} */ (document.getElementById("release"));
const { root: toRoot = "", worker: toWorker = "" } = release.dataset;

// A host may show a folder's page at an address with no slash, from which no relative link leads right.
if (toRoot.startsWith(".") && !/\/(index(\.html)?)?$/.test(location.pathname)) {
  history.replaceState(null, "", `${location.pathname}/${location.search}${location.hash}`);
}
const workerAddress = new URL(toWorker, location.href);
const catalogue = new URL(`../../locales/${language}.json`, workerAddress).href;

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
  } catch {
    return false;
  }
}

function isKept() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}

/** An iPad calls itself a Mac, and only the page can see its touch screen. */
function isIos() {
  return (
    /iPhone|iPad|iPod/.test(navigator.userAgent) || (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1)
  );
}

function start() {
  const worker = new Worker(workerAddress, { type: "module" });
  worker.postMessage({ type: "start", built: release.textContent });
  return worker;
}

/** @type {{worker: Worker, early: Event[], start: typeof start} | undefined} */
let first;

function playing() {
  if (first) return first;
  first = { worker: start(), early: [], start };
  first.worker.onmessage = first.worker.onerror = first.early.push.bind(first.early);
  return first;
}

/** The start screen was written in the language of its address, which need not be the player's. */
function translateStart() {
  const words = JSON.parse(document.getElementById("start-words")?.textContent ?? "{}")[language];
  if (!words) return;
  for (const element of Array.from(document.querySelectorAll("#start [data-say]"))) {
    element.textContent = words[element.getAttribute("data-say") ?? ""];
  }
}

document.addEventListener("readystatechange", translateStart, { once: true });
page.setAttribute("data-start", !isRecent() ? "too-old" : isKept() ? "starting" : "downloading");
if (isRecent()) {
  release.textContent = JSON.stringify({ ...JSON.parse(release.textContent ?? ""), plainCalls: isIos() });
  watchForFailure(new URL(toRoot, location.href), [catalogue, workerAddress.href]);
  const preload = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href: catalogue };
  document.head.append(Object.assign(document.createElement("link"), preload));
  // Python is the slowest thing to start, so it goes first. But at a first visit its download would
  // hold up the cards, so then it waits until engine.js asks for it.
  Object.defineProperty(window, "playing", { get: playing });
  if (isKept()) playing();
}
