/** Builds the table, and gives what other parts of the page, such as the coach, may use of it. */

import { automaticLayout } from "../board/layout.js";
import { callPiles } from "../shared/words.js";
import { showAids } from "./aids/aids.js";
import { watchEndings } from "./endings/endings.js";
import { followChallenges } from "./endings/results.js";
import { bindKeys } from "./input/commands.js";
import { createKeys } from "./input/keys.js";
import { createPlay } from "./input/play.js";
import { listenForSounds } from "./messages/sound.js";
import { keepTaughtLayout, offerOtherWays } from "./offers.js";
import { createParts } from "./parts.js";
import { createArrival } from "./session/arrival.js";
import { keepTime } from "./session/clock.js";
import { createGames } from "./session/games.js";
import { createPause } from "./session/pause.js";
import { createMenu } from "./sheets/menu.js";
import { createPreferences } from "./sheets/preferences.js";
import { createSharing } from "./sheets/sharing.js";
import { lookOnRightClick } from "./sheets/waste.js";
import { createToolbar } from "./toolbar.js";

/** @import {Parts} from "./parts.js" */
/** @import {Shell, View} from "../shared/shell.js" */
/** @typedef {ReturnType<typeof createTable>} Table */
/** @typedef {ReturnType<typeof createControls>} Controls */

/**
 * What the player can do, for the keys, buttons and menu to offer.
 * @param {Parts} parts
 */
function createControls(parts) {
  const preferences = createPreferences(parts);
  const play = createPlay(parts);
  return {
    ...preferences,
    ...play,
    ...createGames(parts),
    ...createSharing(parts),
    ...followChallenges(parts),
    ...createPause(parts),
    ...createKeys(parts, play),
  };
}

/**
 * @param {Parts} parts
 * @param {Controls} controls
 */
function followSettings({ settings, board, session }, { hand }) {
  const follow = () => {
    const [layout, mirrored, largeIndices] = ["layout", "mirrored", "largeIndices"].map(settings.get);
    document.body.classList.toggle("mirrored", mirrored);
    document.body.classList.toggle("in-wings", layout === "wings");
    // Until a game is laid out, other pages name the piles as the table would.
    if (!session.state)
      callPiles("row", (layout === "auto" ? automaticLayout(8, innerWidth, innerHeight) : layout) === "columns");
    board.configure({ layout, mirrored, largeIndices });
    hand.refresh();
  };
  board.element.addEventListener("rearranged", () => {
    callPiles(session.state?.rules.pile_word ?? "row", board.layout.name === "columns");
  });
  settings.onChange(follow);
  follow();
}

/**
 * @param {import("../host/host.js").Host} host
 * @param {Shell} shell
 * @param {HTMLElement} element the table's markup, from index.html
 */
export function createTable(host, shell, element) {
  const parts = createParts(host, shell, element);
  const { settings, go, find, board, events, queue, messages, session } = parts;
  keepTaughtLayout(settings);
  offerOtherWays(parts); // first, so that other offers lie in front of these
  keepTime(parts);
  const controls = createControls(parts);
  const { openMenu, addMenuItem } = createMenu(parts, controls);
  const { addButton } = createToolbar(parts, controls, openMenu);
  const { addAction, addToVictory } = watchEndings(parts, controls);
  bindKeys(parts, controls);
  followSettings(parts, controls);
  showAids(parts);
  listenForSounds(parts);
  lookOnRightClick(parts);
  shell.notices.follow((id, notice) => messages.notice(`host-${id}`, notice));

  /** @type {View} */
  const view = {
    elements: [element],
    styles: [...document.querySelectorAll("link")].filter((link) => "table" in link.dataset),
    enter: createArrival(parts),
  };
  return {
    view,
    host,
    settings,
    go,
    board,
    /** The latest state; null until the first has arrived. */
    get state() {
      return session.state;
    },
    on: events.on,
    enqueue: queue.enqueue,
    /** @type {typeof session.act} */
    act: async (action) => (await queue.enqueue(() => session.act(action))) ?? false,
    /** @type {typeof session.request} */
    request: async (send, cause) => (await queue.enqueue(() => session.request(send, cause))) ?? false,
    tryTo: session.attempt,
    beforeMove: controls.beforeMove,

    ...messages,

    addButton,
    addKey: controls.addKey,
    addSetting: controls.addSetting,
    addMenuItem,
    addAction,
    addToVictory,
    slots: { strip: find("notices"), status: find("status-slot"), newGame: controls.newGameSlot },
  };
}
