/** Exporting: one game's position to read and copy, and buttons that save it, or everything. */

import { download } from "../../shared/download.js";
import { gameName, playedWhen } from "../common/past-game.js";

/** @param {import("../common/page.js").Page} page */
export function createExport({ host, url, find, attempt }) {
  const which = /** @type {HTMLSelectElement} */ (find("which"));
  const position = /** @type {HTMLTextAreaElement} */ (find("position"));
  const withStock = /** @type {HTMLInputElement} */ (find("with-stock"));

  async function showChosen() {
    find("copied").textContent = "";
    const chosen = which.value;
    const { text } = await host.call("export_game", { game_id: chosen, format: "text", stock: "hidden" });
    if (chosen === which.value) position.value = text;
  }

  async function copy() {
    position.select();
    try {
      await navigator.clipboard.writeText(position.value);
      find("copied").textContent = "Copied.";
    } catch {
      // A phone on a shared link has no clipboard API.
      find("copied").textContent = "The text is selected: copy it from there.";
    }
  }

  which.addEventListener("change", () => attempt(showChosen));
  /**
   * @param {string} name
   * @param {() => Promise<Parameters<typeof download>[0]>} fetchFile
   */
  const saveWith = (name, fetchFile) =>
    find(`save-${name}`).addEventListener("click", () => attempt(async () => download(await fetchFile())));
  for (const format of /** @type {const} */ (["text", "position", "record"])) {
    const stock = () => (withStock.checked || format === "record" ? "shown" : "hidden");
    saveWith(format, () => host.call("export_game", { game_id: which.value, format, stock: stock() }));
  }
  saveWith("backup", () => host.call("export_backup", {}));
  saveWith("results", () => host.call("export_results", {}));
  host.storageNote?.().then((textContent) => Object.assign(find("storage-note"), { textContent, hidden: false }));
  find("copy").addEventListener("click", copy);

  /** Offers the recent games, and the one that the address names. */
  async function offerGames() {
    const { games } = await host.call("history", { limit: 50 });
    which.replaceChildren(...games.map((game) => new Option(`${gameName(game)} · ${playedWhen(game)}`, game.id)));
    const wanted = url.searchParams.get("id");
    if (wanted && !games.some(({ id }) => id === wanted)) {
      const { id, rules, deal } = await host.call("read_game", { game_id: wanted });
      which.prepend(new Option(gameName({ ...rules, deal }), id));
    }
    if (wanted) which.value = wanted;
    find("no-game").hidden = which.length > 0;
    find("export-form").hidden = which.length === 0;
    if (which.length > 0) await showChosen();
  }

  return offerGames;
}
