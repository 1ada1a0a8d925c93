/** Importing typed text or a file. The application reads the bytes, whatever their encoding. */

import { Failure } from "../../host/host.js";
import { fromRoot } from "../../shared/addresses.js";
import { el } from "../../shared/dom.js";
import { capital } from "../../shared/names.js";
import { loadFamily } from "../common/family.js";
import { sentence } from "../common/page.js";

/**
 * @param {import("../common/page.js").Page} page
 * @param {() => Promise<unknown>} afterImport
 */
export async function setUpImport({ host, signal, find, attempt }, afterImport) {
  const text = /** @type {HTMLTextAreaElement} */ (find("text"));
  const game = /** @type {HTMLSelectElement} */ (find("game"));
  const file = /** @type {HTMLInputElement} */ (find("file"));

  /** @param {"good" | "bad"} tone @param {...import("../../shared/dom.js").Child} content */
  function report(tone, ...content) {
    find("outcome").replaceChildren(el("p", { class: `message ${tone}` }, ...content));
    find("outcome").scrollIntoView({ block: "nearest" });
  }

  /** @param {Blob} bytes @returns {Promise<boolean>} whether it was taken */
  async function send(bytes) {
    const source = bytes instanceof File ? `${bytes.name} was not imported. ` : "Not imported. ";
    find("outcome").replaceChildren(el("p", { class: "message" }, "Importing…"));
    try {
      const { message, state } = await host.call("import_file", { data: bytes, game: game.value || undefined });
      const [href, words] = state ? [`/?id=${state.id}`, "Open the game"] : ["/statistics", "See your statistics"];
      report("good", sentence(message), " ", el("a", { class: "button primary", href: fromRoot(href) }, words));
      return true;
    } catch (error) {
      if (signal.aborted) return false;
      if (!(error instanceof Failure)) throw error;
      report("bad", source, sentence(error.message));
      return false;
    }
  }

  /** Writes out deal 1 of the chosen game, to be typed over. */
  async function fillExample() {
    const { rules, tableau, foundations, waste } = await host.call("preview", { game: game.value || undefined });
    const tops = foundations.flatMap(({ cards }) => cards.slice(-1));
    const piles = tableau.map((pile, index) => `${capital(rules.pile_word)} ${index + 1}: ${pile.join(" ")}`);
    const drawing = rules.has_stock ? [`Waste: ${waste.join(" ")}`, "Stock: unknown"] : [];
    text.value = [`Game: ${rules.name}`, ...piles, `Foundations: ${tops.join(" ")}`, ...drawing].join("\n");
    text.dispatchEvent(new Event("input"));
    text.focus();
  }

  let busy = false;
  /** @type {string | null} so that pressing again does not import it twice */
  let importedText = null;
  /** @param {Blob | undefined} bytes */
  async function take(bytes) {
    if (!bytes || busy) return;
    busy = true;
    const taken = await send(bytes).finally(() => {
      busy = false;
    });
    importedText = taken && !(bytes instanceof File) ? text.value : null;
    if (!(bytes instanceof File)) text.setAttribute("aria-invalid", String(!taken));
    // Choosing the same file again, once it is mended, must count as a change.
    file.value = "";
    if (taken) await attempt(afterImport);
  }

  find("import-form").addEventListener("submit", (event) => {
    event.preventDefault();
    if (text.value === importedText) find("outcome").scrollIntoView({ block: "nearest" });
    else if (text.value.trim()) take(new Blob([text.value]));
    else report("bad", "There is nothing to import yet. Type or paste a position, or choose a file.");
  });
  file.addEventListener("change", () => take(file.files?.[0]));
  find("example").addEventListener("click", () => attempt(fillExample));
  // The example would overwrite what was typed.
  text.addEventListener("input", () => {
    find("example").hidden = text.value.trim() !== "";
  });
  addEventListener(
    "dragover",
    (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    },
    { signal },
  );
  addEventListener(
    "drop",
    (event) => {
      const dropped = event.dataTransfer?.files[0];
      if (dropped) event.preventDefault();
      take(dropped);
    },
    { signal },
  );
  game.append(...(await loadFamily(host)).map(({ title, name }) => new Option(title, name)));
}
