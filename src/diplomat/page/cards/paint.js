// Brushes. Each returns SVG markup; a paint is named in cards.css, or in still.js for an image.

import { SUIT_PATHS } from "./glyphs.js";

/** @param {string} paint */
const colour = (paint) => (paint === "ink" ? "currentColor" : `var(--pack-${paint})`);

/** A filled shape, with the outline that it inherits. @param {string} paint @param {string} d */
export const shape = (paint, d) => `<path fill="${colour(paint)}" d="${d}"/>`;

/** A filled shape with no outline. @param {string} paint @param {string} d */
export const wash = (paint, d) => `<path fill="${colour(paint)}" stroke="none" d="${d}"/>`;

/** @param {string} d */
export const line = (d, width = 1.1, paint = "line") =>
  `<path fill="none" stroke="${colour(paint)}" stroke-width="${width}" d="${d}"/>`;

/** A thick line with an outline. @param {string} paint @param {string} d @param {number} width */
export const band = (paint, d, width) => line(d, width + 2.8) + line(d, width, paint);

/** Dots along a path. @param {string} paint @param {string} d @param {number} size */
export const dots = (paint, d, size, pitch = 2 * size) =>
  `<g stroke-dasharray="0 ${pitch}">${line(d, size, paint)}</g>`;

/** Outlined dots along a path. @param {string} paint @param {string} d @param {number} size */
export const beads = (paint, d, size, pitch = size + 1.2) =>
  dots("line", d, size + 2.2, pitch) + dots(paint, d, size, pitch);

/** The path of a circle. @param {number} x @param {number} y @param {number} r */
export const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0 ${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** @param {number} x @param {number} y @param {string} art */
export const at = (x, y, art, scale = 1, angle = 0) =>
  `<g transform="translate(${x} ${y}) rotate(${angle}) scale(${scale})">${art}</g>`;

/** @param {string} art */
export const flipped = (art) => `<g transform="scale(-1 1)">${art}</g>`;

/** The art and its mirror image. @param {string} art */
export const paired = (art) => art + flipped(art);

/** Copies of the art, evenly turned about the origin. @param {number} count @param {string} art */
export const around = (count, art) =>
  Array.from({ length: count }, (_, i) => at(0, 0, art, 1, (360 * i) / count)).join("");

/**
 * A suit sign, `size` units across.
 * @param {string} suit @param {number} x @param {number} y @param {number} size
 */
export const sign = (suit, x, y, size, paint = "ink", angle = 0) =>
  `<path fill="${colour(paint)}" stroke="none" d="${SUIT_PATHS[suit]}"
    transform="translate(${x} ${y}) rotate(${angle}) scale(${size / 100})"/>`;
