/** The keyboard. A key is given its meaning when its turn comes, so none is lost or overtaken. */

import { focusBoard, focusedPile } from "../../board/focus.js";
import { closeSheets } from "../../shared/dialog.js";
import { t } from "../../shared/words.js";
import { openKeySheet } from "../sheets/key-sheet.js";

/** @import {Parts} from "../parts.js" */
/** @typedef {ReturnType<typeof createKeys>} Keys */

/**
 * @typedef {object} Command
 * @property {string} key
 * @property {string} [does] for the list of keys; without it the key is not listed
 * @property {string} [group]
 * @property {() => unknown} run
 * @property {boolean} [repeats] holding the key down runs it again and again
 * @property {boolean} [whilePaused]
 * @property {boolean} [atOnce] it does not wait for its turn
 */

/**
 * A key means what it types, unless that is in another alphabet: then it acts by its place.
 * @param {KeyboardEvent} event
 */
function keyOf({ key = "", code, shiftKey }) {
  // On AZERTY the top row gives digits only with Shift.
  if (/^Digit\d$/.test(code) && !shiftKey) return code.slice(-1);
  const isForeign = key === "Dead" || /[^\p{ASCII}\p{Script=Latin}]/u.test(key);
  if (isForeign && /^(Key[A-Z]|Numpad\d)$/.test(code)) return code.slice(-1).toLowerCase();
  if (isForeign && code === "Slash") return shiftKey ? "?" : "/";
  return key.toLowerCase();
}

/** @param {KeyboardEvent} event */
function isTyping({ target, isComposing }) {
  const typing = "textarea, select, input:not([type=checkbox], [type=radio], [type=range])";
  return isComposing || (target instanceof Element && target.matches(typing));
}

/**
 * @param {Parts} parts
 * @param {import("./play.js").Play} play
 */
export function createKeys(
  { settings, board, events: { on, emit }, queue: { enqueue }, messages: { say }, session },
  { hand, undo, redo },
) {
  /** @type {Map<string, Command>} */
  const commands = new Map();
  /** The first digit of a two-digit pile number, while the second is awaited. */
  let tens = "";
  let lastKey = "";

  /** @param {Command} command */
  function addKey(command) {
    commands.set(command.key, { group: "coach", ...command });
  }

  /** @param {string} digit */
  function typeDigit(digit) {
    const piles = session.state?.tableau.length ?? 0;
    if (piles <= 10) return choosePile(digit === "0" ? 10 : Number(digit));
    if (tens) {
      const number = Number(tens + digit);
      tens = "";
      return choosePile(number);
    }
    if (Number(digit) * 10 > piles) return choosePile(Number(digit));
    tens = digit;
    say(t("keys-second-digit", { digit }));
  }

  /** @param {number} number */
  function choosePile(number) {
    if (!session.state) return;
    const { piles } = session.state.rules;
    if (piles > 10) say("");
    if (number >= 1 && number <= piles) return hand.press(`${number}`);
    hand.letGo();
    say(t("keys-no-pile", { pile: `${number}`, last: piles }), { tone: "bad" });
  }

  /** A lone 1 or 2, followed by anything but a digit, is that pile. */
  function endNumber() {
    const number = Number(tens);
    tens = "";
    if (number) choosePile(number);
  }

  /** @param {string} key */
  function interpret(key) {
    const command = commands.get(key);
    if (session.state?.paused && !command?.whilePaused) return say(t("keys-paused"));
    if (/^\d$/.test(key)) return typeDigit(key);
    if (key === "escape") tens = "";
    endNumber();
    enqueue(() => void command?.run());
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (isTyping(event)) return;
    // This shows that there is a keyboard. One on the screen types only into fields.
    document.documentElement.toggleAttribute("data-keys", true);
    if (event.defaultPrevented || document.querySelector("dialog[open]:not(.gives-way)")) return;
    const key = keyOf(event);
    const altGraph = event.ctrlKey && event.altKey;
    if ((event.ctrlKey || event.metaKey || event.altKey) && !altGraph) {
      if (event.altKey || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      closeSheets();
      return void (key === "y" || event.shiftKey ? redo() : undo());
    }
    const sheet = document.querySelector("dialog[open]");
    if (key.startsWith("arrow") && !sheet && !event.shiftKey) return enterBoard(event);
    const followsDigit = /^\d$/.test(lastKey);
    lastKey = key;
    if (key === "enter" && followsDigit && (session.state?.tableau.length ?? 0) > 10) {
      event.preventDefault();
      const { target } = event;
      return void enqueue(() => (tens ? endNumber() : target instanceof HTMLElement && target.click()));
    }

    const command = commands.get(key);
    const isDigit = /^\d$/.test(key);
    if (!(isDigit || command) || (key.length === 1 && !settings.get("singleKeys"))) return;
    event.preventDefault();
    if (event.repeat && !command?.repeats) return;
    if (sheet instanceof HTMLDialogElement) {
      sheet.close();
      if (key === "escape" || key === sheet.dataset.key) return;
    }
    if (command?.atOnce) return void command.run();
    if (isDigit || command?.group === "moves") emit("input", {});
    enqueue(() => interpret(key));
  }

  /**
   * An arrow key goes to the cards, unless the focus is on something that scrolls or slides.
   * @param {KeyboardEvent} event
   */
  function enterBoard(event) {
    const hasUseForIt = event.target instanceof Element && event.target.closest("input, .task, .aids, .unfolded");
    if (hasUseForIt || focusedPile(board)) return;
    event.preventDefault();
    focusBoard(board);
  }

  on("entered", ({ signal }) => {
    document.addEventListener("keydown", onKey, { signal });
    document.dispatchEvent(new CustomEvent("keys-ready", { detail: onKey }));
  });
  on("state", ({ cause }) => {
    if (cause !== "sync") tens = "";
  });

  return { addKey, openKeySheet: () => openKeySheet(commands, session.state) };
}
