/** Fetching, and the page's own files. */

import { Failure } from "../host/host.js";

const UNREACHABLE = "Diplomat is not running, or cannot be reached.";

/**
 * @param {string | URL} address
 * @param {RequestInit} [init]
 */
export async function reach(address, init) {
  try {
    const response = await fetch(address, init);
    return { response, text: await response.text() };
  } catch {
    init?.signal?.throwIfAborted();
    throw new Failure(UNREACHABLE, 0);
  }
}

/** @param {string} path from the page's own folder */
const fileAddress = (path) => new URL(`../${path}`, import.meta.url);

/** @param {string} path */
export async function loadText(path) {
  const { response, text } = await reach(fileAddress(path));
  if (!response.ok) throw new Failure(`Diplomat answered with error ${response.status}.`, response.status);
  return text;
}

/** @param {string} path */
export async function loadJson(path) {
  return JSON.parse(await loadText(path));
}

/**
 * A style sheet, loaded but not yet in force.
 * @param {string} path
 * @returns {Promise<HTMLLinkElement>}
 */
export function loadStyle(path) {
  const { href } = fileAddress(path);
  const known = [...document.querySelectorAll("link")].find((link) => link.href === href);
  if (known?.sheet) return Promise.resolve(known);
  const link = known ?? Object.assign(document.createElement("link"), { rel: "stylesheet", media: "not all", href });
  if (!known) document.head.append(link);
  return new Promise((resolve, reject) => {
    link.addEventListener("load", () => resolve(link));
    link.addEventListener("error", () => {
      link.remove();
      reject(new Failure(UNREACHABLE, 0));
    });
  });
}
