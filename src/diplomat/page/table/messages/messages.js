/** Words for the player: the message line, announcements, and notices that offer a choice. */

import { focusBoard } from "../../board/focus.js";
import { el } from "../../shared/dom.js";
import { createNotices } from "../../shared/notices.js";
import { keepWordsInside } from "./strip.js";

/** @typedef {ReturnType<typeof createMessages>} Messages */

const SHORTEST_MS = 6000;
const MS_PER_LETTER = 90;

/**
 * @param {(id: string) => HTMLElement} find
 * @param {import("../../board/board.js").Board} board
 * @param {import("../input/queue.js").Queue} queue
 */
export function createMessages(find, board, queue) {
  const line = find("message");
  const announcer = find("announcer");
  /** @type {string[]} */
  let unspoken = [];
  let fade = 0;
  /** Whether the line holds a refusal, with input still waiting that was given before it. */
  let isUnread = false;
  queue.onChange(() => {
    isUnread = false;
  });
  keepWordsInside(find("strip"), line, find("notices"));

  /**
   * For screen readers only. All that one action has to say makes one announcement.
   * @param {string} text
   */
  function announce(text) {
    if (!text || unspoken.some((earlier) => earlier.includes(text))) return;
    if (unspoken.push(text) > 1) return;
    queueMicrotask(() => {
      // A new element, so that the same words twice are spoken twice.
      announcer.replaceChildren(el("span", {}, unspoken.join(" ")));
      unspoken = [];
    });
  }

  /**
   * @param {string} text
   * @param {{tone?: "plain" | "good" | "bad", stay?: boolean}} [how] stay: until the next position
   */
  function say(text, { tone = "plain", stay = false } = {}) {
    clearTimeout(fade);
    isUnread = tone === "bad" && queue.isBusy();
    if (line.textContent !== text) line.replaceChildren(...(text ? [el("span", {}, text)] : []));
    line.dataset.tone = tone;
    announce(text);
    if (text && !stay) fade = setTimeout(() => say(""), SHORTEST_MS + text.length * MS_PER_LETTER);
  }

  /**
   * If the focus is inside, it goes back to the cards and not to the top of the page.
   * @param {Element | null | undefined} element
   */
  function removeKeepingFocus(element) {
    const hadFocus = element?.contains(document.activeElement);
    element?.remove();
    if (hadFocus) focusBoard(board);
  }

  /** For a new position. A refusal outlasts the moves that were waiting behind it, or nobody would see it. */
  function clearLine() {
    if (!isUnread) say("");
  }

  const notice = createNotices(find("notices"), { announce, remove: removeKeepingFocus });
  const dismiss = (/** @type {string} */ id) => notice(id, null);
  return { say, clearLine, announce, notice, dismiss, removeKeepingFocus };
}
