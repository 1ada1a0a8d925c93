/** A filled curve with level lines, drawn to the width of its box. */

import { svg } from "../../shared/dom.js";
import { locale } from "../../shared/language.js";

const MARGIN = { left: 42, right: 12, top: 12 };

/**
 * @typedef {object} Curve
 * @property {(number | null)[]} values evenly spaced; null where there is none
 * @property {number} top the value of the highest level line
 * @property {(value: number) => string} format
 * @property {number} foot the room to leave under the curve
 *
 * @typedef {object} Scale
 * @property {(index: number) => number} x
 * @property {(value: number) => number} y
 * @property {(x: number) => number} index the nearest to a place
 */

/**
 * @param {Element} box it has a size of its own
 * @param {Curve} curve
 * @returns {{picture: SVGSVGElement, scale: Scale}}
 */
export function drawCurve(box, { values, top, format, foot }) {
  const { clientWidth: width, clientHeight: height } = box;
  const last = Math.max(values.length - 1, 1);
  const span = Math.max(width - MARGIN.left - MARGIN.right, 1);
  /** @type {Scale} */
  const scale = {
    x: (index) => MARGIN.left + (span * index) / last,
    y: (value) => MARGIN.top + (height - MARGIN.top - foot) * (1 - value / top),
    index: (x) => Math.min(Math.max(Math.round(((x - MARGIN.left) / span) * last), 0), values.length - 1),
  };
  const { x, y } = scale;
  const levels = [0, top / 2, top].flatMap((level) => [
    svg("line", { class: "level", x1: x(0), x2: x(last), y1: y(level), y2: y(level) }),
    svg("text", { class: "level-name", x: MARGIN.left - 6, y: y(level) }, format(level)),
  ]);
  const points = values.flatMap((value, index) => (value === null ? [] : [[x(index), y(value)]]));
  const picture = svg("svg", { class: "chart", width, height, "aria-hidden": "true" }, ...levels);
  if (points.length > 0) {
    const line = `M${points.map((point) => point.map((n) => n.toFixed(1))).join("L")}`;
    const area = `${line}V${y(0)}H${points[0][0]}z`;
    picture.append(svg("path", { class: "area", d: area }), svg("path", { class: "curve", d: line }));
  }
  box.replaceChildren(picture);
  return { picture, scale };
}

export const percent = new Intl.NumberFormat(locale, { style: "percent" }).format;
