/** Exporting one game: its position to read and copy, and links that save it. */

import { ApiError, api } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { attempt } from "./page.js";
import { gameName, playedWhen } from "./past-game.js";

const which = /** @type {HTMLSelectElement} */ (byId("which"));
const position = /** @type {HTMLTextAreaElement} */ (byId("position"));
const withStock = /** @type {HTMLInputElement} */ (byId("with-stock"));

/** @param {string} format @param {boolean} stock */
const address = (format, stock) => `/api/games/${which.value}/export?format=${format}${stock ? "" : "&stock=hidden"}`;

function pointLinks() {
  for (const format of ["text", "position", "record"]) {
    byId(`save-${format}`).setAttribute("href", address(format, withStock.checked || format === "record"));
  }
}

async function showChosen() {
  pointLinks();
  byId("copied").textContent = "";
  const chosen = which.value;
  const reply = await fetch(address("text", false)).catch(() => null);
  if (!reply?.ok) throw new ApiError("That game could not be read.", reply?.status ?? 0);
  const text = await reply.text();
  if (chosen === which.value) position.value = text;
}

async function copy() {
  position.select();
  try {
    await navigator.clipboard.writeText(position.value);
    byId("copied").textContent = "Copied.";
  } catch {
    // A phone on a shared link has no clipboard API.
    byId("copied").textContent = "The text is selected: copy it from there.";
  }
}

which.addEventListener("change", () => attempt(showChosen));
withStock.addEventListener("change", pointLinks);
byId("copy").addEventListener("click", copy);

/** Offers the recent games, and the one that the address names. */
export async function setUpExport() {
  /** @type {{games: import("./past-game.js").PastGame[]}} */
  const { games } = await api("GET", "/api/history?limit=50");
  which.replaceChildren(...games.map((game) => new Option(`${gameName(game)} · ${playedWhen(game)}`, game.id)));
  const wanted = new URLSearchParams(location.search).get("id");
  if (wanted && !games.some(({ id }) => id === wanted)) {
    const { id, rules, deal } = await api("GET", `/api/games/${encodeURIComponent(wanted)}`);
    which.prepend(new Option(gameName({ ...rules, deal }), id));
  }
  if (wanted) which.value = wanted;
  byId("no-game").hidden = which.length > 0;
  byId("export-form").hidden = which.length === 0;
  if (which.length > 0) await showChosen();
}
