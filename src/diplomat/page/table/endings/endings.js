/** How a game ends: the offer to finish, the loss, and the win. A lesson's panel speaks for itself. */

import { onNewDay } from "../../shared/days.js";
import { el } from "../../shared/dom.js";
import { motionIsReduced } from "../../shared/theme.js";
import { t } from "../../shared/words.js";
import { playSound } from "../messages/sound.js";
import { celebration } from "./celebration.js";
import { lossCard, lossTitle } from "./loss.js";
import { earlierDay, victoryCard } from "./victory.js";

/** @import {Offer} from "../../shared/notices.js" */
/** @import {Parts} from "../parts.js" */
/** @import {GameState} from "../../contract/types.js" */

const IDLE_MS = 12_000;

/** Most lost games end with moves left that the player does not see. @param {GameState} game */
const mayBeStuck = (game) =>
  !game.stock && !game.redeals_left && game.rules.stock_size > 0 && !game.paused && game.kind !== "lesson";

/** @param {GameState} game */
const isLost = (game) => !game.won && !game.paused && (game.stuck || game.pointless) && game.kind !== "lesson";

/**
 * @param {Parts} parts
 * @param {import("../table.js").Controls} controls
 */
export function watchEndings(parts, controls) {
  const { settings, find, board, events, messages, session } = parts;
  const { finish, newDeal, challenge } = controls;
  const { announce, notice, dismiss, removeKeepingFocus } = messages;
  /** @type {Record<"won" | "stuck", Offer[]>} */
  const extraActions = { won: [], stuck: [] };
  /** @type {((isReturn: boolean) => Node)[]} */
  const victoryParts = [];
  /** @type {(() => Node)[]} */
  const lossParts = [];
  /** @type {HTMLElement | null} */
  let cover = null;
  let questions = new AbortController();
  /** Whether the player has put the loss card away to look at the table. */
  let isLooking = false;
  let idle = 0;
  /** The game in which the player has turned down the question whether they are stuck. */
  let notStuck = "";

  function uncover() {
    questions.abort();
    removeKeepingFocus(cover);
    cover = null;
    board.element.classList.remove("won");
  }

  /** @param {GameState} lost */
  function showLoss(lost) {
    uncover();
    dismiss("ending");
    isLooking = false;
    questions = new AbortController();
    const card = lossCard(parts, lost, {
      newDeal: { label: t("ending-new-deal"), run: newDeal },
      offers: lost.can_undo ? extraActions.stuck : [],
      extras: lossParts.map((part) => part()),
      close: () => lookAtTable(lost),
      signal: questions.signal,
    });
    cover = find("stage").appendChild(el("div", { class: "victory loss" }, card));
  }

  /** @param {GameState} lost */
  function lookAtTable(lost) {
    uncover();
    if (!isLost(lost)) return;
    isLooking = true;
    const actions = [{ label: t("loss-what-now"), run: () => showLoss(lost), primary: true }];
    notice("ending", { text: t("as-sentence", { text: lossTitle(lost) }), actions });
  }

  /** @param {GameState} game */
  function askIfStuck(game) {
    const actions = [{ label: t("loss-what-now"), run: () => showLoss(game) }];
    const onDismiss = () => {
      notStuck = game.id;
    };
    notice("ending", { text: t("loss-ask"), actions, rank: "offer", onDismiss });
  }

  /**
   * @param {GameState} won
   * @param {boolean} celebrate
   */
  function showVictory(won, celebrate) {
    const offers = [
      { label: t("ending-new-deal"), run: newDeal, primary: true },
      ...(won.can_challenge ? [{ label: t("ending-challenge"), run: challenge }] : []),
      ...extraActions.won,
    ];
    const extras = victoryParts.map((part) => part(earlierDay(won) !== ""));
    const card = victoryCard(won, { timed: settings.get("clock"), offers, extras });
    uncover();
    cover = el("div", { class: "victory" }, celebration(won, board, celebrate && !motionIsReduced()), card);
    find("stage").append(cover);
    board.element.classList.add("won");
    if (celebrate) playSound(settings, "win");
  }

  events.on("state", ({ state: now, previous, cause }) => {
    const isUnchanged = now.id === previous?.id && now.moves === previous.moves && now.paused === previous.paused;
    if (cover && isUnchanged) return;
    clearTimeout(idle);
    uncover();
    isLooking &&= isLost(now) && now.id === previous?.id;
    if (isLooking) return lookAtTable(now);
    dismiss("ending");
    if (isLost(now)) {
      announce(t("as-sentence", { text: lossTitle(now) }));
      board.whenCaughtUp(() => session.state === now && showLoss(now));
    } else if (now.won && now.kind !== "lesson") {
      announce(earlierDay(now) ? t("ending-welcome", { won: earlierDay(now) }) : t("won-title"));
      board.whenCaughtUp(() => session.state === now && showVictory(now, cause !== "open"));
    } else if (now.can_finish && !now.won && !now.paused) {
      const actions = [{ label: t("ending-finish"), run: finish, primary: true }];
      notice("ending", { text: t("ending-decided"), actions });
    } else if (mayBeStuck(now) && now.id !== notStuck) {
      idle = setTimeout(() => askIfStuck(now), IDLE_MS);
    }
  });
  const renew = () => cover && session.state?.won && showVictory(session.state, false);
  events.on("entered", ({ signal }) => {
    renew();
    onNewDay(renew, signal);
  });

  return {
    /**
     * @param {(isReturn: boolean) => Node} part told whether the win is of an earlier day
     * @param {() => Node} [onLoss] a part for the loss card
     */
    addToVictory(part, onLoss) {
      victoryParts.push(part);
      if (onLoss) lossParts.push(onLoss);
    },
    /**
     * @param {keyof typeof extraActions} ending
     * @param {Offer} offer
     */
    addAction: (ending, offer) => void extraActions[ending].push(offer),
  };
}
