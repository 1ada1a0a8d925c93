// What the figures hold. The origin is the hand; each thing stands upright from it.

import { around, at, band, beads, dots, line, paired, ring, shape, sign } from "./paint.js";

/** @param {number} top */
const staff = (top, paint = "gold") => band(paint, `M0 16V${top}`, 4);
const STEM =
  band("leaf", "M0 14Q-3-20 0-48", 2) + shape("leaf", "M-1-18Q-13-20-12-36-1-32-1-18zM-1-26Q11-28 11-41 0-38-1-26z");

/** @type {Record<string, (suit: string) => string>} */
export const REGALIA = {
  sword: () =>
    shape("steel", "M-6-16V-108L0-124 6-108V-16z") +
    line("M-2.8-20V-106", 2, "white") +
    line("M0-18V-110", 0.8) +
    staff(-14) +
    band("gold", "M-15-11Q-12-16 0-16T15-11", 4) +
    shape("main", ring(0, -16, 3.6)),
  axe: () =>
    staff(-84) +
    shape("steel", "M-4-70H4Q9-72 12-82 27-62 12-42 9-52 4-54H-4L-11-62z") +
    line("M14-73Q20-62 14-51", 1.8, "white") +
    shape("gold", "M-4-73H4V-51H-4zM0-104l5 16-5 5-5-5z") +
    dots("main", "M0-67v14", 2.6, 5),
  sceptre: (suit) =>
    staff(-84) +
    beads("gold", "M0-22V-80", 7, 26) +
    shape("gold", "M-4-82Q-11-88-10-100 0-122 10-100 11-88 4-82z") +
    sign(suit, 0, -97, 13, "main") +
    shape("white", ring(0, -115, 3.4)) +
    band("gold", "M-6-82H6", 3),
  orb: () =>
    staff(-70) +
    beads("second", "M0-24V-60", 6, 18) +
    shape("gold", "M-2-92v-8l-6 2v-9l6 2-2-7h8l-2 7 6-2v9l-6-2v8z") +
    shape("second", ring(0, -81, 12)) +
    band("gold", "M-11-81Q0-77 11-81M0-80V-92", 2.6),
  rose: () =>
    STEM +
    at(
      0,
      -56,
      around(5, shape("main", "M0 0C-14-8-7-17 0-13 7-17 14-8 0 0z")) +
        at(0, 0, around(5, shape("white", "M0 0C-8-5-3-9 0-8 3-9 8-5 0 0z")), 1, 36) +
        shape("gold", ring(0, 0, 3)),
    ),
  lily: () =>
    STEM +
    shape("gold", "M0-48Q-9-62 0-76 9-62 0-48z") +
    paired(shape("white", "M0-46C12-46 9-62 13-71 2-68 0-58 0-46z")),
  mirror: () =>
    staff(-40) +
    beads("gold", "M0-20V-40", 6, 14) +
    shape("gold", "M0-38C-17-42-17-74 0-78 17-74 17-42 0-38z") +
    shape("steel", "M0-43C-11-46-11-70 0-73 11-70 11-46 0-43z") +
    line("M-4-57l6-8M-2-51l6-8", 1.4, "white") +
    shape("main", ring(0, -80, 3)),
  wand: () =>
    staff(-74) +
    beads("white", "M0-22V-70", 5, 22) +
    paired(shape("gold", "M1-74C2-90 16-90 12-78Q7-83 4-74z")) +
    shape("gold", "M0-72Q-9-88 0-102 9-88 0-72z") +
    band("second", "M-5-73H5", 3),
  spear: () =>
    staff(-90) +
    shape("steel", "M0-126Q4-110 8-102L3-94 11-92 3-87H-3L-11-92-3-94-8-102Q-4-110 0-126z") +
    line("M0-116V-90", 0.8) +
    shape("second", "M-3-86H3L7-68H-7z") +
    line("M-2-80-3-69M2-80 3-69", 0.8, "gold"),
  quill: () =>
    shape("white", "M0-14C-14-36-12-74 6-98 14-76 14-60 8-52L11-50C10-36 6-24 0-14z") +
    line("M0 16C-2-20-2-60 5-92M-1-30l-6-10M-1-44l-7-11M0-58l-6-11M-1-36l8-10M0-62l8-10M2-74l6-8", 0.9),
  treaty: () =>
    shape("white", "M-7 14V-66H7V14z") +
    shape("white", "M-7-66C-7-74 10-74 10-66S-3-61-1-67") +
    line("M3-58V-12", 0.7) +
    shape("second", "M-8-46H8v6H-8zM-1-40-9-20l5-2 3 4zM1-40 9-22l-5-1-3 4z") +
    shape("main", ring(0, -42, 6.5)) +
    line(ring(0, -42, 3.2), 1, "gold"),
  key: () =>
    shape("gold", "M0-92H-13v6h5v5h-5v6H0z") +
    staff(-96) +
    beads("gold", "M0-60V-68", 6, 7) +
    band("gold", ring(0, -24, 8), 3.4) +
    shape("second", ring(0, -24, 4)),
};
