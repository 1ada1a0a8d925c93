/** Importing typed text or a file. The application reads the bytes, whatever their encoding. */

import { fromRoot } from "../../shared/addresses.js";
import { t } from "../../shared/words.js";
import { loadFamily } from "../common/family.js";
import { report, send } from "./sending.js";

const DRAFT = `diplomat ${fromRoot("/")} typed`;

/** @type {{text: string, game: string}} what was typed in this tab, for Back and a reload */
let draft = { text: "", game: "" };
try {
  draft = { ...draft, ...JSON.parse(sessionStorage.getItem(DRAFT) ?? "{}") };
} catch {
  // With no storage it lasts until a reload.
}

/** @param {typeof draft} now */
function keepDraft(now) {
  draft = now;
  try {
    sessionStorage.setItem(DRAFT, JSON.stringify(draft));
  } catch {
    // See above.
  }
}

/**
 * @param {import("../common/page.js").Page} page
 * @param {() => Promise<unknown>} afterImport
 */
export async function setUpImport(page, afterImport) {
  const { host, signal, find, attempt } = page;
  const text = /** @type {HTMLTextAreaElement} */ (find("text"));
  const game = /** @type {HTMLSelectElement} */ (find("game"));
  const file = /** @type {HTMLInputElement} */ (find("file"));
  const outcome = find("outcome");

  /** Writes out deal 1 of the chosen game, to be typed over. The format's labels are English in every language. */
  async function fillExample() {
    const { rules, tableau, foundations, waste } = await host.call("preview", { game: game.value || undefined });
    const tops = foundations.flatMap(({ cards }) => cards.slice(-1));
    const label = rules.pile_word.replace(/^./, (letter) => letter.toUpperCase());
    const piles = tableau.map((pile, index) => `${label} ${index + 1}: ${pile.join(" ")}`);
    const drawing = rules.has_stock ? [`Waste: ${waste.join(" ")}`, "Stock: unknown"] : [];
    text.value = [`Game: ${rules.name}`, ...piles, `Foundations: ${tops.join(" ")}`, ...drawing].join("\n");
    noteTyping();
    text.focus();
  }

  /** The draft that was last imported, so that pressing again does not import it twice. */
  let imported = /** @type {typeof draft | null} */ (null);

  function noteTyping() {
    keepDraft({ text: text.value, game: game.value });
    // The example would overwrite what was typed.
    find("example").hidden = text.value.trim() !== "";
  }

  async function takeText() {
    const typed = { text: text.value, game: game.value };
    if (typed.text === imported?.text && typed.game === imported.game)
      return outcome.scrollIntoView({ block: "nearest" });
    if (!typed.text.trim()) return report(outcome, "bad", t("transfer-nothing"));
    imported = typed;
    const isTaken = await send(page, outcome, new Blob([typed.text]), typed.game || undefined);
    text.setAttribute("aria-invalid", String(!isTaken));
    if (isTaken) await attempt(afterImport);
    else imported = null;
  }

  /** @param {File | undefined} chosen */
  async function takeFile(chosen) {
    if (!chosen) return;
    imported = null;
    const isTaken = await send(page, outcome, chosen, game.value || undefined);
    // Choosing the same file again, once it is mended, must count as a change.
    file.value = "";
    if (isTaken) await attempt(afterImport);
  }

  text.value = draft.text;
  find("example").hidden = draft.text.trim() !== "";
  find("import-form").addEventListener("submit", (event) => {
    event.preventDefault();
    takeText();
  });
  file.addEventListener("change", () => takeFile(file.files?.[0]));
  find("example").addEventListener("click", () => attempt(fillExample));
  text.addEventListener("input", noteTyping);
  game.addEventListener("change", noteTyping);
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
      takeFile(dropped);
    },
    { signal },
  );
  const chosen = draft.game;
  for (const { name } of await loadFamily(host)) {
    game.append(new Option(t("transfer-game-name", { game: name }), name, false, name === chosen));
  }
}
