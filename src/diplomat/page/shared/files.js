/** Fetching, and the page's own files. */

import { Failure } from "../host/host.js";
import { t } from "./words.js";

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
    throw new Failure(t("page-unreachable"), 0);
  }
}

/** @param {string} path from the page's own folder */
const fileAddress = (path) => new URL(`../${path}`, import.meta.url);

/** @param {string} path */
export async function loadText(path) {
  const { response, text } = await reach(fileAddress(path));
  if (!response.ok) throw new Failure(t("page-error", { status: `${response.status}` }), response.status);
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
  const known = [...document.querySelectorAll("link")].find((link) => link.href === href && !("built" in link.dataset));
  if (known?.sheet) return Promise.resolve(known);
  const link = known ?? Object.assign(document.createElement("link"), { rel: "stylesheet", media: "not all", href });
  if (!known) document.head.append(link);
  return new Promise((resolve, reject) => {
    link.addEventListener("load", () => resolve(link));
    link.addEventListener("error", () => {
      link.remove();
      reject(new Failure(t("page-unreachable"), 0));
    });
  });
}
