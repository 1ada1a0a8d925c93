// The twelve court figures, each put together from a face, hair, a hat, a robe and a thing held.

import { HATS } from "./hats.js";
import { BEARDS, FACES, HAIR, NECK } from "./heads.js";
import { at, flipped } from "./paint.js";
import { REGALIA } from "./regalia.js";
import { COLLAR, HAND, ROBES, sash, VEIL } from "./robes.js";
import { still } from "./still.js";

/**
 * @typedef {object} Figure
 * @property {string} face
 * @property {string[]} hair
 * @property {string} shade the hair's colour
 * @property {string} hat
 * @property {string} holds
 * @property {string} [beard]
 * @property {string} [behind] what stands behind the head
 * @property {boolean} [looksRight]
 */

/**
 * Each suit's robes, close to its ink in the four-colour pack.
 * @type {Record<string, {main: string, second: string}>}
 */
const LIVERIES = {
  S: { main: "#2f3350", second: "#b92a3a" },
  C: { main: "#1f5cb0", second: "#1f7a58" },
  H: { main: "#c4202f", second: "#2b4c94" },
  D: { main: "#d55a16", second: "#17707a" },
};

/** @type {Record<string, string>} */
const SHADES = {
  white: "#f6f4ee",
  grey: "#c6cad3",
  fair: "#f3d27e",
  auburn: "#cf7a3a",
  brown: "#a06f45",
  dark: "#5b4650",
};

/** @type {Record<string, Figure>} */
const FIGURES = {
  KS: {
    face: "turned",
    hair: HAIR.long,
    shade: "grey",
    beard: BEARDS.pointed,
    hat: "spiked",
    holds: "sword",
    looksRight: true,
  },
  KH: { face: "front", hair: HAIR.long, shade: "white", beard: BEARDS.curled, hat: "arched", holds: "sceptre" },
  KD: { face: "profile", hair: HAIR.longProfile, shade: "auburn", beard: BEARDS.profile, hat: "flared", holds: "axe" },
  KC: {
    face: "front",
    hair: HAIR.long,
    shade: "brown",
    beard: BEARDS.forked,
    hat: "leafed",
    holds: "orb",
    looksRight: true,
  },
  QS: {
    face: "turned",
    hair: HAIR.flowing,
    shade: "dark",
    behind: COLLAR,
    hat: "coronet",
    holds: "wand",
    looksRight: true,
  },
  QH: { face: "turned", hair: HAIR.flowing, shade: "fair", behind: VEIL, hat: "tiara", holds: "rose" },
  QD: { face: "turned", hair: HAIR.coiled, shade: "auburn", behind: COLLAR, hat: "petalled", holds: "mirror" },
  QC: { face: "front", hair: HAIR.plaited, shade: "fair", behind: VEIL, hat: "halo", holds: "lily", looksRight: true },
  JS: { face: "profile", hair: HAIR.bobProfile, shade: "brown", hat: "helmet", holds: "spear", looksRight: true },
  JH: { face: "profile", hair: HAIR.bobProfile, shade: "fair", hat: "beret", holds: "quill" },
  JD: { face: "turned", hair: HAIR.bob, shade: "brown", hat: "toque", holds: "treaty" },
  JC: { face: "turned", hair: HAIR.bob, shade: "auburn", hat: "hunter", holds: "key", looksRight: true },
};

/** @param {string} card */
export const isCourt = (card) => card in FIGURES;

/** Widens a robe to fill its panel. @param {string} art */
const broad = (art) => `<g transform="scale(1.11 1)">${art}</g>`;

/** The head and robe. @param {string} card */
function bust(card) {
  const [rank, suit] = card;
  const { face, hair, hat, beard = "", behind = "" } = FIGURES[card];
  const features = rank === "Q" ? FACES[face]("lips", 1) : FACES[face]("pale-lips", 1.8);
  const head = (/** @type {string} */ art) => at(0, 73, art, 1.02);
  return behind + head(NECK) + broad(ROBES[rank](suit)) + head(hair[0] + features + hair[1] + beard + HATS[hat](suit));
}

/** The double-headed figure, about the card's vertical axis. @param {string} card */
export function courtFigure(card) {
  const suit = card[1];
  const { holds, shade, looksRight } = FIGURES[card];
  const twice = (/** @type {string} */ art) => art + at(0, 350, art, 1, 180);
  const held = at(-53, 148, REGALIA[holds](suit) + HAND);
  const art = twice(bust(card)) + broad(sash(suit)) + twice(held);
  const paints = { ...LIVERIES[suit], hair: SHADES[shade] };
  return still(looksRight ? flipped(art) : art, [-125, 0, 250, 350], paints);
}
