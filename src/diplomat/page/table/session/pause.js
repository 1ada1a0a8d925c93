/** The pause. It hides the cards at once, also while earlier input waits for the host. */

import { focusBoard } from "../../board/focus.js";
import { el } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { actionButton } from "../../shared/notices.js";
import { t } from "../../shared/words.js";

/** @param {import("../parts.js").Parts} parts */
export function createPause({ find, board, events, queue, session }) {
  const button = find("clock");
  const sign = button.appendChild(el("span"));
  const resume = actionButton({ label: t("table-resume"), run: togglePause, primary: true });
  const cover = el("div", { class: "cover", hidden: true }, el("h2", {}, t("table-paused")), resume);
  /** @type {boolean[]} what the player has asked for, and the application has yet to confirm */
  const asked = [];

  const isPaused = () => asked.at(-1) ?? session.state?.paused ?? false;

  function showPause() {
    const paused = isPaused();
    if (paused === !cover.hidden && sign.hasChildNodes()) return;
    const does = t(paused ? "table-resume" : "table-pause");
    sign.replaceChildren(icon(paused ? "play" : "pause"), el("span", { class: "visually-hidden" }, does));
    button.title = t("tool-tip", { label: does, key: "P" });
    if (paused === !cover.hidden) return;
    const focusWasInside = find("stage").contains(document.activeElement);
    cover.hidden = !paused;
    board.element.inert = paused;
    board.element.classList.toggle("concealed", paused);
    if (focusWasInside && paused) resume.focus();
    else if (focusWasInside) focusBoard(board);
  }

  function togglePause() {
    events.emit("input", {});
    const paused = !isPaused();
    asked.push(paused);
    showPause();
    return queue.enqueue(async () => {
      await session.act({ type: paused ? "pause" : "resume" });
      asked.shift();
      showPause();
    });
  }

  button.addEventListener("click", togglePause);
  find("stage").append(cover);
  events.on("state", showPause);
  return { togglePause, isPaused };
}
