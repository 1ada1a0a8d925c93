// Robes. The origin is the middle of the card's top edge. Every robe ends under the sash that
// slants through the card's centre, at (0, 175), where the figure meets its twin.

import { at, band, beads, dots, flipped, line, paired, ring, shape, sign, wash } from "./paint.js";

const BODY =
  "M-16 108C-40 118-74 118-90 136-101 149-102 170-102 187L102 163C101 152 98 144 90 136 74 118 40 118 16 108z";

/** @param {number} x @param {number} y */
const ermineSpot = (x, y) => wash("line", `M${x} ${y}q3.5 6 0 9-3.5-3 0-9z`);

/** @param {string} suit @param {number[][]} places */
const powdering = (suit, places) => places.map(([x, y]) => sign(suit, x, y, 11, "gold")).join("");

/** The front of each jack's doublet. @type {Record<string, string>} */
const DOUBLETS = {
  S:
    shape("steel", "M-16 110-38 118Q-34 150-26 178L26 172Q34 150 38 118L16 110z") +
    line("M-32 146Q0 160 32 146M-29 158Q0 170 29 158", 2.4, "gold") +
    line("M-26 126q0 8 2 14", 2.6, "white") +
    sign("S", 0, 137, 19, "main"),
  H:
    shape("gold", "M-11 114H11V174L-11 176z") +
    line("M-7 124h14M-7 134h14M-7 144h14M-7 154h14", 1.2, "main") +
    beads("white", "M0 124v40", 3.6, 10) +
    powdering("H", [
      [-28, 138],
      [28, 138],
      [-28, 157],
      [28, 155],
    ]),
  D:
    line(
      "M-42 132 0 174M-30 120l46 46M-8 120l42 42M14 120l28 28M-42 154l20 20M42 132 0 174M30 120l-46 46M8 120l-42 42M-14 120l-28 28M42 154l-16 16",
      1.4,
      "gold",
    ) +
    band("second", "M-28 116Q-24 144 0 144T28 116", 6) +
    dots("gold", "M-28 116Q-24 144 0 144T28 116", 2.6, 6) +
    shape("gold", "M0 138l9 11-9 11-9-11z"),
  C:
    powdering("C", [
      [-26, 136],
      [-28, 157],
      [-8, 131],
      [30, 154],
    ]) +
    shape("gold", "M26 112 43 118-4 176H-26z") +
    dots("second", "M33 117-14 174", 5, 9),
};

/** @type {Record<string, (suit: string) => string>} */
export const ROBES = {
  K: (suit) =>
    shape("main", BODY) +
    powdering(suit, [
      [-72, 147],
      [-86, 166],
      [-66, 166],
      [78, 147],
    ]) +
    shape("second", "M-30 112H30L24 172-24 178z") +
    line("M-24 150l24 22 24-22M-24 162l14 13M24 162l-12 11", 2, "gold") +
    paired(
      shape("gold", "M56 120C66 124 66 126 65 130 54 144 48 158 47 176H36z") +
        dots("main", "M61 128C51 142 45 156 43 174", 2.6, 6) +
        shape("white", "M18 104C32 108 48 112 59 122 46 138 40 156 39 176H19C22 150 28 128 18 104z") +
        ermineSpot(44, 119) +
        ermineSpot(33, 126) +
        ermineSpot(35, 141) +
        ermineSpot(28, 154),
    ) +
    beads("gold", "M-25 122Q-20 144 0 146 20 144 25 122", 4.5) +
    shape("gold", ring(0, 149, 9)) +
    shape("main", ring(0, 149, 4.5)),
  Q: (suit) =>
    shape("main", BODY) +
    paired(
      shape("second", "M50 119C72 116 94 132 95 152 84 150 66 156 56 166z") +
        line("M58 124Q72 136 70 156M68 124Q84 136 83 150", 3, "gold") +
        band("gold", "M58 166Q74 153 95 153", 3),
    ) +
    powdering(suit, [[-80, 168]]) +
    shape("gold", "M-30 134H30L16 174-16 178z") +
    line("M-26 146 2 174M-16 142l32 28M0 144l20 16M26 146-2 174M16 142l-32 28M0 144l-20 16", 1.2, "main") +
    paired(band("white", "M33 136 19 176", 4) + dots("gold", "M45 140 33 174", 3.4, 7)) +
    shape("skin", "M-11 104Q-12 114-34 119-30 142 0 142T34 119Q14 114 14 104z") +
    band("second", "M-37 119Q-32 143 0 143T37 119", 6) +
    dots("white", "M-37 119Q-32 143 0 143T37 119", 2.6, 5.4) +
    beads("white", "M-14 113Q0 131 16 113", 3.2) +
    sign(suit, 0.5, 130, 10, "main"),
  J: (suit) =>
    shape("second", BODY) +
    paired(line("M62 128Q74 144 72 172M74 132Q88 146 87 170", 4.5, "white")) +
    shape("main", "M-16 108-54 121Q-46 150-50 181L50 169Q46 150 54 121L16 108z") +
    paired(band("gold", "M56 121Q46 146 50 174", 7) + dots("main", "M55 124Q46 146 50 174", 3, 7)) +
    DOUBLETS[suit] +
    beads("white", "M-24 108Q0 126 28 107", 9, 6.2),
};

/** A queen's standing collar, behind her head. */
export const COLLAR = paired(
  shape("white", "M10 124 40 122Q52 112 52 102 58 94 52 88 54 78 45 76 42 68 34 70L10 90z") +
    line("M24 116 51 102M24 110 51 88M22 104 45 77", 0.7) +
    dots("gold", "M42 116Q56 92 38 74", 2.4, 5),
);

/** A queen's veil, behind her head. */
export const VEIL = paired(
  shape("second", "M0 44H26C42 60 40 90 54 122H0z") + line("M29 52C39 70 38 94 49 120", 2, "gold"),
);

/** @param {string} suit */
export const sash = (suit) =>
  at(
    0,
    175,
    shape("gold", "M-101-9H101Q106 0 101 9H-101Q-106 0-101-9z") +
      wash("line", "M-100-5H100V5H-100z") +
      paired(
        wash("gold", [24, 42, 60, 78].map((x) => `M${x} 0l5-3.5 5 3.5-5 3.5z`).join("")) +
          dots("white", "M20 0h80", 2.6, 18),
      ) +
      shape("gold", ring(0, 0, 13)) +
      shape("white", ring(0, 0, 9.5)) +
      sign(suit, 0, 0, 13, "main", 7),
    1,
    -7,
  );

/** A fist closed round something upright at the origin, with its cuff. */
export const HAND = flipped(
  shape("white", "M10-4 22 2Q22 16 10 20L3 9z") +
    shape("skin", "M-5-9Q6-12 11-6T10 10Q2 13-5 10-9 9-8 5-11 2-8 0-11-3-8-4-9-8-5-9z") +
    line("M-8-4h9M-8 .5h9M-8 5h8", 0.8),
);
