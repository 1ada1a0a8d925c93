/** Pictures of real positions. pictures.json gives a deal, the moves made and what is claimed; pictures.ftl the captions. */

import { Board } from "../../board/board.js";
import { cardsIn, moveSpots, STOCK, WASTE } from "../../board/piles.js";
import { suitIcon } from "../../cards/cards.js";
import { el } from "../../shared/dom.js";
import { loadJson } from "../../shared/files.js";
import { rich, t } from "../../shared/words.js";

/** @import {Preview} from "../../contract/types.js" */
/** @import {Host} from "../../host/host.js" */
/** @import {Arrow, Position} from "../../board/types.js" */

/**
 * @typedef {object} Claim
 * @property {keyof typeof IS_GOOD} kind
 * @property {string} moves made one after another from the position shown
 *
 * @typedef {object} Picture
 * @property {string} game
 * @property {string} deal
 * @property {string} after the moves that lead to the position
 * @property {string} show the piles in the picture
 * @property {Claim[]} claims
 */

const IS_GOOD = { available: true, legal: true, better: true, illegal: false, unwise: false };

/** @param {string} text */
const words = (text) => text.split(" ").filter(Boolean);

/** @returns {Promise<Record<string, Picture>>} */
export const loadPictures = () => loadJson("pages/common/pictures.json");

/**
 * @param {HTMLElement} frame
 * @param {Position} position
 * @param {ConstructorParameters<typeof Board>[1]} options
 */
export function stillBoard(frame, position, options) {
  const board = new Board(frame.appendChild(el("div")), options);
  board.show(position, { animate: false });
  return board;
}

/** A few piles of a position, numbered afresh. */
class CloseUp {
  /** @param {string[]} piles */
  constructor(piles) {
    this.rows = piles.filter((pile) => /^\d/.test(pile));
    this.homes = piles.filter((pile) => pile.startsWith("f"));
    this.hasStock = piles.includes(STOCK);
  }

  /** @param {Preview} whole @returns {Position} */
  crop(whole) {
    const foundations = this.homes.map((pile) => whole.foundations[Number(pile.slice(1)) - 1]);
    const { stock, waste, redeals_left } = whole;
    const tableau = this.rows.map((pile) => cardsIn(whole, pile));
    return { tableau, foundations, ...(this.hasStock ? { stock, waste, redeals_left } : {}) };
  }

  /** @param {string} pile its id in the whole position */
  id(pile) {
    if (this.rows.includes(pile)) return `${this.rows.indexOf(pile) + 1}`;
    return this.homes.includes(pile) ? `f${this.homes.indexOf(pile) + 1}` : pile;
  }

  /** @param {Preview} whole */
  describe(whole) {
    const named = (/** @type {string[]} */ cards) => t(cards.length > 0 ? "picture-cards" : "picture-empty", { cards });
    const top = (/** @type {string} */ pile) => named(cardsIn(whole, pile).slice(-1));
    return [
      t("picture-rows", { piles: this.rows.map((pile) => named(cardsIn(whole, pile))).join("; ") }),
      this.homes.length > 0 && t("picture-foundations", { piles: this.homes.map(top).join("; ") }),
      this.hasStock && t("picture-stock", { waste: top(WASTE), count: whole.stock }),
    ]
      .filter(Boolean)
      .join(" ");
  }
}

/** @param {Node | string} text such as 7H */
function cardInProse(text) {
  const card = String(text);
  const rank = "AJQK".includes(card[0]) ? t("rank-letter", { rank: card[0] }) : card[0].replace("T", "10");
  const sign = el("span", { "aria-hidden": "true" }, rank, suitIcon(card[1]));
  const name = el("span", { class: "visually-hidden" }, t("picture-cards", { cards: [card] }));
  return el("span", { class: `card-name ${"HD".includes(card[1]) ? "red" : ""}` }, sign, name);
}

/** @param {string} name the picture's @param {Claim} claim @param {number} index */
function caption(name, { kind }, index) {
  const parts = rich(`picture-of-${name}-${index + 1}`, {}, { card: cardInProse });
  return el(
    "p",
    { class: "claim" },
    el("span", { class: `tag ${kind}` }, t(`picture-kind-${kind}`)),
    el("span", {}, ...parts),
  );
}

/**
 * @param {Claim} claim
 * @param {number} step which of its moves
 * @param {Position} position the one before that move
 * @param {CloseUp} closeUp
 * @returns {Arrow[]} none if the claim has no such move
 */
function arrowFor({ kind, moves }, step, position, closeUp) {
  const line = words(moves);
  if (step >= line.length) return [];
  const { from, to } = moveSpots(line[step], position);
  const good = IS_GOOD[kind];
  const sign = good ? "✓" : "✕";
  return [
    {
      from: { ...from, pile: closeUp.id(from.pile) },
      to: { pile: closeUp.id(to.pile) },
      kind: good ? "good" : "bad",
      label: line.length > 1 ? `${step + 1}` : sign,
    },
  ];
}

/** @param {Host} host @param {Picture} picture @param {string[]} further */
function positionOf(host, { game, deal, after }, further) {
  return host.call("preview", { game, deal, moves: [...words(after), ...further] });
}

/** @param {Host} host @param {HTMLElement} figure @param {Picture} picture */
async function drawPicture(host, figure, picture) {
  const { claims } = picture;
  const frame = el("div", { class: "frame felt" });
  const captions = el(
    "figcaption",
    {},
    ...claims.map((claim, index) => caption(figure.dataset.picture ?? "", claim, index)),
  );
  figure.classList.add("picture");
  figure.append(frame, captions);

  const closeUp = new CloseUp(words(picture.show));
  const shown = claims.find(({ kind }) => IS_GOOD[kind]);
  const line = words(shown?.moves ?? "");
  const lines = [[], ...line.map((_, step) => line.slice(0, step + 1))];
  const stages = await Promise.all(lines.map((moves) => positionOf(host, picture, moves)));
  const board = stillBoard(frame, closeUp.crop(stages[0]), { layout: "columns", labels: false });
  const button = el("button", { class: "button", type: "button", "data-repeats": true });

  /** @param {number} stage how many moves of the line have been made */
  function showStage(stage) {
    const position = stages[stage];
    board.configure({ label: closeUp.describe(position) });
    board.show(closeUp.crop(position));
    const drawn = claims.filter((claim) => stage === 0 || claim === shown);
    board.arrows(drawn.flatMap((claim) => arrowFor(claim, stage, position, closeUp)));
    if (shown?.kind === "available") {
      board.mark(
        "hint",
        [...closeUp.rows, WASTE].map((pile) => ({ pile: closeUp.id(pile), index: -1 })),
      );
    }
    const next = t("picture-show", { number: stage + 1, moves: line.length });
    button.textContent = stage < line.length ? next : t("picture-put-back");
    button.onclick = () => showStage((stage + 1) % stages.length);
  }
  showStage(0);
  if (line.length > 0) captions.append(button);
}

/**
 * Draws every `figure[data-picture]` that is not hidden.
 * @param {import("./page.js").Page} page
 * @param {Record<string, Picture>} pictures
 */
export function drawPictures({ host, main }, pictures) {
  const figures = [...main.querySelectorAll("figure")].filter((figure) => !figure.closest("[hidden]"));
  return Promise.all(
    figures.map((figure) => figure.dataset.picture && drawPicture(host, figure, pictures[figure.dataset.picture])),
  );
}
