/** Importing typed text or a file. The server reads the bytes, whatever their encoding. */

import { ApiError, api } from "../shared/api.js";
import { byId, el } from "../shared/dom.js";
import { capital } from "../shared/names.js";
import { loadFamily } from "./family.js";
import { attempt, sentence } from "./page.js";

const text = /** @type {HTMLTextAreaElement} */ (byId("text"));
const game = /** @type {HTMLSelectElement} */ (byId("game"));
const file = /** @type {HTMLInputElement} */ (byId("file"));

/** @param {"good" | "bad"} tone @param {...import("../shared/dom.js").Child} content */
function report(tone, ...content) {
  byId("outcome").replaceChildren(el("p", { class: `message ${tone}` }, ...content));
  byId("outcome").scrollIntoView({ block: "nearest" });
}

/** @param {Blob} bytes @returns {Promise<boolean>} whether it was taken */
async function send(bytes) {
  const source = bytes instanceof File ? `${bytes.name} was not imported. ` : "Not imported. ";
  byId("outcome").replaceChildren(el("p", { class: "message" }, "Importing…"));
  try {
    const { message, state } = await api("POST", `/api/import?game=${game.value}`, bytes);
    const [href, words] = state ? [`/?id=${state.id}`, "Open the game"] : ["/statistics", "See your statistics"];
    report("good", sentence(message), " ", el("a", { class: "button primary", href }, words));
    return true;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    report("bad", source, sentence(error.message));
    return false;
  }
}

/** Writes out deal 1 of the chosen game, to be typed over. */
async function fillExample() {
  const { rules, tableau, foundations, waste } = await api("POST", "/api/preview", { game: game.value || undefined });
  const tops = foundations.flatMap((/** @type {{cards: string[]}} */ { cards }) => cards.slice(-1));
  const piles = tableau.map(
    (/** @type {string[]} */ pile, /** @type {number} */ index) =>
      `${capital(rules.pile_word)} ${index + 1}: ${pile.join(" ")}`,
  );
  const drawing = rules.has_stock ? [`Waste: ${waste.join(" ")}`, "Stock: unknown"] : [];
  text.value = [`Game: ${rules.name}`, ...piles, `Foundations: ${tops.join(" ")}`, ...drawing].join("\n");
  text.dispatchEvent(new Event("input"));
  text.focus();
}

/** @param {() => Promise<unknown>} afterImport */
export async function setUpImport(afterImport) {
  let busy = false;
  /** @param {Blob | undefined} bytes */
  async function take(bytes) {
    if (!bytes || busy) return;
    busy = true;
    const taken = await send(bytes).finally(() => {
      busy = false;
    });
    if (!(bytes instanceof File)) text.setAttribute("aria-invalid", String(!taken));
    // Choosing the same file again, once it is mended, must count as a change.
    file.value = "";
    if (taken) await attempt(afterImport);
  }

  byId("import-form").addEventListener("submit", (event) => {
    event.preventDefault();
    if (text.value.trim()) take(new Blob([text.value]));
    else report("bad", "There is nothing to import yet. Type or paste a position, or choose a file.");
  });
  file.addEventListener("change", () => take(file.files?.[0]));
  byId("example").addEventListener("click", () => attempt(fillExample));
  // The example would overwrite what was typed.
  text.addEventListener("input", () => {
    byId("example").hidden = text.value.trim() !== "";
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const dropped = event.dataTransfer?.files[0];
    if (dropped) event.preventDefault();
    take(dropped);
  });
  game.append(...(await loadFamily()).map(({ title, name }) => new Option(title, name)));
}
