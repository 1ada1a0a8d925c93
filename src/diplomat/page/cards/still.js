// Detailed art goes into the page as one image with its colours fixed. As elements, the courts of
// two packs would be thousands of nodes for the browser to restyle while cards are moving.

/** @type {Record<string, string>} */
const PAINTS = {
  line: "#20213a",
  white: "#fffefb",
  gold: "#edbb4a",
  gilt: "#b98a2a",
  steel: "#c3cfdc",
  leaf: "#4d8f57",
  skin: "#fbe2c8",
  blush: "#f7c9b0",
  lips: "#cc2c41",
  "pale-lips": "#d9806f",
};

/**
 * @param {string} art made with the brushes of paint.js
 * @param {[number, number, number, number]} box the x, y, width and height that it lies in
 * @param {Record<string, string>} [ownPaints]
 */
export function still(art, box, ownPaints = {}) {
  const paints = { ...PAINTS, ...ownPaints };
  const painted = art.replace(/var\(--pack-([a-z-]+)\)/g, (_, paint) => paints[paint]);
  const pen = `stroke="${paints.line}" stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round"`;
  const file = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}" ${pen}>${painted}</svg>`;
  const address = `data:image/svg+xml,${encodeURIComponent(file)}`;
  const [x, y, width, height] = box;
  return `<image href="${address}" x="${x}" y="${y}" width="${width}" height="${height}"/>`;
}
