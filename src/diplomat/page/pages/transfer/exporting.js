/** Exporting: one game's position to read and copy, and buttons that save it, or the results. */

import { saveFile } from "../../host/saving.js";
import { t } from "../../shared/words.js";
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
      find("copied").textContent = t("transfer-copied");
    } catch {
      // A phone on a shared link has no clipboard API.
      find("copied").textContent = t("transfer-selected");
    }
  }

  which.addEventListener("change", () => attempt(showChosen));
  /**
   * @param {string} name
   * @param {() => Promise<import("../../contract/types.js").Download>} fetchFile
   */
  const saveWith = (name, fetchFile) =>
    find(`save-${name}`).addEventListener("click", () =>
      attempt(async () => {
        const { text, name: fileName, media_type: type } = await fetchFile();
        saveFile(new File([text], fileName, { type }));
      }),
    );
  for (const format of /** @type {const} */ (["text", "position", "record"])) {
    const stock = () => (withStock.checked || format === "record" ? "shown" : "hidden");
    saveWith(format, () => host.call("export_game", { game_id: which.value, format, stock: stock() }));
  }
  saveWith("results", () => host.call("export_results", {}));
  find("copy").addEventListener("click", copy);

  /** Offers the recent games, and the one that the address names. */
  async function offerGames() {
    const { games } = await host.call("history", { limit: 50 });
    which.replaceChildren(
      ...games.map(
        (game) => new Option(t("transfer-game-option", { game: gameName(game), when: playedWhen(game) }), game.id),
      ),
    );
    const wanted = url.searchParams.get("id");
    if (wanted && !games.some(({ id }) => id === wanted)) {
      // It may name one line of a game.
      which.prepend(new Option(gameName(await host.call("read_game", { game_id: wanted })), wanted));
    }
    if (wanted) which.value = wanted;
    find("no-game").hidden = which.length > 0;
    find("export-form").hidden = which.length === 0;
    if (which.length > 0) await showChosen();
  }

  return offerGames;
}
