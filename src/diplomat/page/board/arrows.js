/** Arrows drawn over the cards. */

import { svg } from "../shared/dom.js";

/** @import {Arrow, Point} from "./types.js" */

/** How far an arrow bows from the straight line, as a share of its length. */
const BOW = 0.14;

/**
 * @param {Arrow} arrow
 * @param {Point} from
 * @param {Point} to
 * @param {number} cardWidth
 */
export function drawArrow({ kind = "hint", label }, from, to, cardWidth) {
  const weight = Math.max(3, cardWidth * 0.06);
  const bend = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * BOW,
    y: (from.y + to.y) / 2 - (to.x - from.x) * BOW,
  };
  const heading = Math.atan2(to.y - bend.y, to.x - bend.x);
  const behind = (/** @type {number} */ turn, /** @type {number} */ length) =>
    `${to.x - Math.cos(heading + turn) * length} ${to.y - Math.sin(heading + turn) * length}`;
  const shaft = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${behind(0, weight * 2)}`;
  const head = `M${to.x} ${to.y}L${behind(0.45, weight * 3)}L${behind(-0.45, weight * 3)}z`;
  const stroke = (/** @type {string} */ name, /** @type {number} */ width) =>
    svg("g", { class: name, "stroke-width": width }, svg("path", { d: shaft, fill: "none" }), svg("path", { d: head }));

  const group = svg("g", { class: `board-arrow ${kind}` }, stroke("casing", weight + 3), stroke("line", weight));
  if (label) {
    const x = (from.x + to.x) / 4 + bend.x / 2;
    const y = (from.y + to.y) / 4 + bend.y / 2;
    const radius = Math.max(9, weight * 2.2);
    group.append(svg("circle", { cx: x, cy: y, r: radius }), svg("text", { x, y, "font-size": radius * 1.35 }, label));
  }
  return group;
}
