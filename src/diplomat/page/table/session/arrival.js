/** Coming to the table: the game that the address names is opened, and the address then follows the game. */

import { replaceAddress } from "../../shared/addresses.js";
import { say } from "../../shared/words.js";

/** @import {Parts} from "../parts.js" */

/** @param {import("../../contract/types.js").GameState} state */
const cardsOf = ({ tableau, waste, stock, rules }) => JSON.stringify([rules.key, tableau, waste, stock]);

/**
 * Spreadsheets show a deal as #123, and in a link that sign would hide all that follows it.
 * @param {URL} url
 */
function queryOf({ search, hash }) {
  return /[?&]deal=$/.test(search) ? search + hash.slice(1) : search;
}

/** @param {Parts} parts */
export function createArrival({ host, settings, find, board, events, queue, messages, session }) {
  let isSettled = false;
  let hasAskedForNotices = false;

  function followGame() {
    if (isSettled && session.state) replaceAddress(session.state.address);
  }

  /** @param {string} query */
  async function openGame(query) {
    await settings.load();
    messages.dismiss("link");
    if (!(await session.open(query)) && query) {
      // The link was faulty. Go on with the last game, but keep saying what was wrong.
      const text = find("notices").querySelector("[data-notice=failure] p")?.textContent ?? "";
      await session.open("");
      messages.notice("link", { text });
    }
    board.element.removeAttribute("aria-busy");
  }

  async function showHostNotices() {
    hasAskedForNotices = true;
    const { news } = await host.call("health", {}).catch(() => ({ news: [] }));
    for (const [index, each] of news.entries()) messages.notice(`health-${index}`, { text: say(each), rank: "loss" });
  }

  events.on("state", followGame);

  /** @type {import("../../shared/shell.js").View["enter"]} */
  return async function enter(url, signal) {
    signal.addEventListener("abort", () => {
      isSettled = false;
    });
    const query = queryOf(url);
    const known = session.state ? null : host.lastKnown?.(query);
    if (known) session.showMeanwhile(known);
    const opened = queue.enqueue(async () => {
      await openGame(query);
      if (known && cardsOf(known) !== cardsOf(session.state ?? known)) {
        session.setMisled(true);
        queue.enqueue(() => session.setMisled(false));
      }
      if (signal.aborted) return;
      isSettled = true;
      followGame();
      events.emit("arrived", { query: new URLSearchParams(query) });
    });
    events.emit("entered", { signal });
    await opened;
    if (!hasAskedForNotices) showHostNotices();
  };
}
