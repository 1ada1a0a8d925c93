// The card backs, drawn about the origin. Each is the same either way up.

import { branch, LEAF } from "./ornaments.js";
import { around, at, line, ring, wash } from "./paint.js";
import { still } from "./still.js";

/**
 * One path that repeats over the field, in 7 by 10 cells.
 * @param {(x: number, y: number) => string} cell
 */
function tiled(cell) {
  return Array.from({ length: 70 }, (_, i) => cell(((i % 7) - 3) * 28, (Math.floor(i / 7) - 4.5) * 29.6)).join("");
}

const faint = (/** @type {string} */ art) => `<g opacity=".55">${art}</g>`;
const studs = () => tiled((x, y) => `M${x} ${y}h.1`);
const seal = (/** @type {number} */ radius) =>
  wash("back", ring(0, 0, radius + 1)) + line(ring(0, 0, radius), 2.4, "gold");

function compass() {
  const point = wash("gold", "M0-46 8-8 0 0z") + wash("white", "M0-46-8-8 0 0z");
  const trellis = tiled((x, y) => `M${x - 14} ${y}q11-3 14-14.8 3 11.8 14 14.8-11 3-14 14.8-3-11.8-14-14.8z`);
  const finial =
    wash("back", "M0-112Q14-76 48-56H-48Q-14-76 0-112z") +
    line("M48-56Q14-76 0-112-14-76-48-56", 2, "gold") +
    at(0, -76, wash("gold", LEAF));
  return (
    faint(line(trellis, 1.1, "gold") + line(studs(), 3.4, "gold")) +
    around(2, finial) +
    seal(71) +
    around(18, at(0, -60, at(0, 0, wash("gold", LEAF), 0.8, 68) + at(0, 0, wash("gold", LEAF), 0.8, 126))) +
    line(ring(0, 0, 49), 1.4, "gold") +
    at(0, 0, around(4, point), 0.72, 45) +
    around(4, point) +
    wash("back", ring(0, 0, 5))
  );
}

function lattice() {
  const lozenges = tiled((x, y) => `M${x - 14} ${y}l14-14.8 14 14.8-14 14.8z`);
  return line(lozenges, 2, "white") + line(studs(), 6, "gold");
}

function laurel() {
  const waves = tiled((x, y) => `M${x - 14} ${y}q7-12 14 0t14 0`);
  return (
    faint(line(waves, 1.6, "gold")) +
    seal(84) +
    around(2, branch(60, 10, "gold")) +
    around(8, at(0, -8, wash("white", LEAF), 1.4))
  );
}

function stars() {
  const star = (/** @type {number} */ x, /** @type {number} */ y) => `M${x - 8} ${y}q7-1 8-8 1 7 8 8-7 1-8 8-1-7-8-8z`;
  const rays =
    around(8, wash("gold", "M0-54 7-22H-7z")) + at(0, 0, around(8, wash("white", "M0-42 5-22H-5z")), 1, 22.5);
  return faint(wash("white", tiled(star))) + seal(64) + rays + wash("gold", ring(0, 0, 17));
}

/**
 * @param {string} colour
 * @param {() => string} design
 */
const framed = (colour, design) => () => {
  const ground = wash("back", "M-105-164H105q9 0 9 9V155q0 9-9 9H-105q-9 0-9-9V-155q0-9 9-9z");
  const frame = line("M-106-156H106V156H-106z", 2.4, "gold") + line("M-99-149H99V149H-99z", 1, "gold");
  return still(ground + design() + frame, [-125, -175, 250, 350], { back: colour });
};

/** @type {Record<string, () => string>} */
export const BACKS = {
  compass: framed("#1d3461", compass),
  lattice: framed("#9c1c2b", lattice),
  laurel: framed("#14452f", laurel),
  stars: framed("#43286b", stars),
};
