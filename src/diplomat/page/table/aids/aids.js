/** Aids for planning, docked beside the cards. They show only what has been seen, so they are not help. */

import { el } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { cardSign, PACK } from "../sheets/card-lists.js";

/** @import {GameState} from "../../contract/types.js" */

/**
 * @param {string} card
 * @param {string} classes
 * @param {string} words for a screen reader
 */
function chip(card, classes, words) {
  return el(
    "li",
    { class: `chip pack-${card[1]} ${classes}` },
    cardSign(card),
    el("span", { class: "visually-hidden" }, words),
  );
}

/** @param {GameState} game */
export function wasteChips({ waste, needed }) {
  return waste.toReversed().map((card) => {
    const isNeeded = needed.includes(card);
    return chip(card, isNeeded ? "needed" : "", t(isNeeded ? "card-needed" : "card-name", { card }));
  });
}

/** @param {GameState} game */
function toComeChips({ to_come: toCome }) {
  return PACK.map((card) => {
    const count = toCome.filter((other) => other === card).length;
    const element = chip(card, `copies-${count}`, t("card-copies", { card, count }));
    if (count === 0) element.ariaHidden = "true";
    return element;
  });
}

/** @param {import("../parts.js").Parts} parts */
export function showAids({ settings, find, events, session }) {
  const aids = [
    { setting: "dockWaste", kind: "waste", title: t("aid-waste"), chips: wasteChips },
    { setting: "showToCome", kind: "to-come", title: t("aid-to-come"), chips: toComeChips },
  ].map((aid) => {
    const [heading, list] = [el("h2", {}, aid.title), el("ol", { "aria-label": aid.title, tabindex: 0 })];
    return { ...aid, list, element: el("div", { class: `aid ${aid.kind}`, hidden: true }, heading, list) };
  });
  find("aids").append(...aids.map(({ element }) => element));

  function draw() {
    const game = session.state;
    if (!game) return;
    for (const { setting, kind, chips, list, element } of aids) {
      const isOfUse = game.rules.has_stock && !(kind === "waste" && game.rules.one_card_waste);
      element.hidden = !(isOfUse && settings.get(setting));
      if (!element.hidden) list.replaceChildren(...chips(game));
    }
    find("aids").hidden = aids.every(({ element }) => element.hidden);
  }
  events.on("state", draw);
  settings.onChange(draw);
}
