/** What a new player starts with, and the other ways to play that are offered once. */

import { automaticLayout } from "../board/layout.js";
import { t } from "../shared/words.js";

/** @import {Parts} from "./parts.js" */
/** @import {Change} from "./types.js" */

/** An offer that is passed over for this many moves is not made again. */
const PATIENCE = 10;

/**
 * A new player is taught in columns, as Klondike is laid out, and stays in them. Someone who has
 * played before and never chose a layout has learnt the automatic one.
 * @param {Parts["settings"]} settings
 */
export function keepTaughtLayout(settings) {
  const isNew = () => !settings.get("tutorialOffered");
  const define = () => settings.define({ layout: isNew() ? "columns" : "auto" });
  define();
  let hasHeard = false;
  settings.onChange(() => {
    hasHeard = true;
    define();
  });
  // If the host did not answer, it is not known that the player is new.
  settings.load().then(() => (hasHeard && isNew() ? settings.set("layout", settings.get("layout")) : undefined));
}

/** @param {Parts} parts */
export function offerOtherWays({ settings, events, messages }) {
  /** @type {{id: string, setting: string, value: string | boolean, suits: (change: Change) => unknown}[]} */
  const offers = [
    { id: "one-tap", setting: "oneTap", value: true, suits: () => matchMedia("(pointer: coarse)").matches },
    {
      id: "wings",
      setting: "layout",
      value: "wings",
      suits: ({ state: { rules }, previous }) =>
        previous?.can_undo &&
        settings.get("layout") === "columns" &&
        !rules.heaps &&
        automaticLayout(rules.piles, innerWidth, innerHeight) === "wings",
    },
  ];

  for (const { id, setting, value, suits } of offers) {
    let movesLeft = 0;
    const withdraw = () => {
      movesLeft = 0;
      messages.dismiss(id);
    };
    const end = () => {
      withdraw();
      settings.set(`offered.${id}`, true);
    };
    const run = () => {
      settings.set(setting, value);
      messages.say(t(`offer-${id}-taken`));
    };
    const isOpen = () => !settings.get(`offered.${id}`) && settings.get(setting) !== value;

    settings.onChange(() => movesLeft && !isOpen() && end());
    events.on("state", (change) => {
      if (change.cause === "move" && movesLeft && --movesLeft === 0) end();
      if (change.cause !== "open") return;
      if (change.state.kind === "lesson" || !isOpen() || !suits(change)) return withdraw();
      movesLeft = PATIENCE;
      const actions = [{ label: t(`offer-${id}-yes`), run, primary: true }];
      messages.notice(id, { text: t(`offer-${id}`), actions, rank: "offer", onDismiss: end });
    });
  }
}
