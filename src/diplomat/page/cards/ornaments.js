// The aces, drawn about the origin.

import { SUIT_PATHS } from "./glyphs.js";
import { around, at, dots, line, paired, ring, sign, wash } from "./paint.js";
import { still } from "./still.js";

export const LEAF = "M0 0Q-6-8 0-19 6-8 0 0z";

/** An olive branch that curves up the right side of a circle. @param {number} radius */
export function branch(radius, pairs = 7, paint = "gilt") {
  const step = 15;
  const leaves = wash(paint, LEAF);
  const sprig = at(radius, 0, at(0, 0, leaves, 0.95, 30) + at(0, 0, leaves, 0.85, -42));
  const sprigs = Array.from({ length: pairs }, (_, i) => at(0, 0, sprig, 1, 72 - step * i));
  const end = ((72 - step * (pairs - 1)) * Math.PI) / 180;
  const tip = `${(radius * Math.cos(end)).toFixed(1)} ${(radius * Math.sin(end)).toFixed(1)}`;
  return line(`M-10 ${radius + 6}L12 ${radius - 1}A${radius} ${radius} 0 0 0 ${tip}`, 1.8, paint) + sprigs.join("");
}

/** Where the flourish sits in each suit's sign. @type {Record<string, number>} */
const HEART_OF_SIGN = { S: 0, H: -6, D: 0, C: 2 };

/** @param {string} suit */
export function aceEmblem(suit) {
  const petal = wash("paper", "M0-5Q-5-11 0-20 5-11 0-5z");
  const rosette = around(4, petal) + at(0, 0, around(4, petal), 0.7, 45) + wash("gold", ring(0, 0, 3.2));
  const inlay = `<g stroke-linejoin="round">${line(SUIT_PATHS[suit], 1.5, "gold")}</g>`;
  return (
    still(paired(branch(84, 7)) + dots("gilt", "M-52-66A84 84 0 0 1 56-63", 3, 9.33), [-110, -100, 220, 200]) +
    sign(suit, 0, -2, 124) +
    (suit === "C"
      ? [
          [0, -36],
          [-33, 17],
          [33, 17],
        ]
          .map(([x, y]) => at(x, y, line(ring(0, 0, 21), 1.5, "gold") + at(0, 0, rosette, 0.85)))
          .join("")
      : at(0, -2, inlay, 1.04) + at(0, HEART_OF_SIGN[suit], rosette, 1.1))
  );
}
