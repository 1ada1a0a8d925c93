/** What every part of the table is built on. */

import { Board } from "../board/board.js";
import { byId } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { createQueue } from "./input/queue.js";
import { createMessages } from "./messages/messages.js";
import { createConnection } from "./session/connection.js";
import { createEvents } from "./session/events.js";
import { createSession } from "./session/session.js";

/** @typedef {ReturnType<typeof createParts>} Parts */

/**
 * @param {import("../host/host.js").Host} host
 * @param {import("../shared/shell.js").Shell} shell
 * @param {HTMLElement} element
 */
export function createParts(host, { settings, go }, element) {
  const find = (/** @type {string} */ id) => byId(id, element);
  const board = new Board(find("board"), { snug: false, label: t("board-cards") });
  const events = createEvents();
  const queue = createQueue(element);
  const messages = createMessages(find, board, queue);
  const connection = createConnection(host, { events, queue, messages });
  const session = createSession({ host, board, events, queue, messages, connection });
  return { host, settings, go, element, find, board, events, queue, messages, connection, session };
}
