// Faces, hair and beards. The origin is between the eyes, and a turned head looks left.

import { band, beads, line, paired, ring, shape, wash } from "./paint.js";

/** An eye glancing left. @param {number} x @param {number} half its half width */
function eye(x, half, glance = -1.2) {
  const lid = `M${x - half} 1q${half * 0.9}-7 ${2 * half} 0`;
  return (
    wash("white", `${lid}q${-half} 4.6 ${-2 * half} 0z`) +
    wash("line", ring(x + glance, 0.1, 2.6)) +
    wash("white", ring(x + glance - 0.8, -0.7, 0.7)) +
    line(`M${x - half} 1q${half} 4.6 ${2 * half} 0`, 0.6) +
    line(lid, 1.6) +
    line(`M${x - half + 1}-2.6q${half - 1}-4 ${2 * half - 2} 0`, 0.5)
  );
}

/** @param {number} x @param {string} paint */
const lips = (x, paint) =>
  wash(paint, `M${x - 6.5} 22.6q4-3 5.5-2.4l1 .6 1-.6q1.5-.6 6 2.2q-3 4.6-7 4.6t-6.5-4.4z`) +
  line(`M${x - 7} 22.4q3.5 1.2 7 .9t7.5-1.3`, 0.9);

/** @type {Record<string, (lipPaint: string, brow: number) => string>} */
export const FACES = {
  front: (lipPaint, brow) =>
    shape("skin", "M-22-24C-25 0-22 14-17 23-12 31-6 35 0 35S12 31 17 23C22 14 25 0 22-24z") +
    paired(wash("blush", ring(13, 13, 5.5)) + line("M4.5-7.5q7-5 14 .5", brow)) +
    eye(-10.5, 6, 0) +
    eye(10.5, 6, 0) +
    line("M-4-6C-2 0-3 6-5 12q-.5 3 2 2.8 3 2 6 0 2.5.2 2-2.8") +
    lips(0, lipPaint),
  turned: (lipPaint, brow) =>
    shape("skin", "M-19-24C-22-12-22-6-21-1-23 8-21 18-16 26-12 33-8 36-2 35 10 33 20 24 23 10L24-24z") +
    wash("blush", ring(10, 13, 6)) +
    eye(-13.5, 5) +
    eye(7, 6.5) +
    line("M0-7.5q8-5.5 16 1M-19.5-7q6-5 11.5-.5", brow) +
    line("M-8-7.5C-5-2-7 5-11 12q0 3.5 5 3.5M-4 14.5q4 1 2.5-3") +
    lips(-5, lipPaint),
  profile: (lipPaint, brow) =>
    shape("skin", "M-16-24C-19-15-21-9-19-3L-27 11q-1 4 6 5l-1 5 2 2-1 3 2 2C-22 36-14 39-7 36 6 33 18 24 22 10V-24z") +
    wash("blush", ring(-3, 14, 6)) +
    wash("white", "M-14-2.5Q-8-3-3 1-8 3.5-13.5 3z") +
    wash("line", ring(-11.2, 0.2, 2.5)) +
    line("M-15-2.5Q-8-3.5-2.5 1", 1.6) +
    line("M-13.5 3Q-8 3.5-3 1", 0.6) +
    line("M-17-8q9-4 17 2", brow) +
    wash(lipPaint, "M-21.5 20l8 2.5-7 4z") +
    line("M-20 23q4 .5 7.5-1.2M-21 13.5q5 .5 3.5-3.5"),
};

export const NECK = shape("skin", "M-11 20v30h26V16z") + wash("blush", "M-10 30q12 12 24-6v8Q2 46-10 38z");

/** A lock's rolled end. @param {number} x @param {number} y */
const curl = (x, y, r = 6) =>
  shape("hair", ring(x, y, r)) +
  line(`M${x - r} ${y}q1 ${-r * 0.6} ${r} ${-r * 0.55}a${r * 0.5} ${r * 0.5} 0 1 1-2 ${r * 0.8}`, 0.9);

const LONG_LOCK =
  shape("hair", "M18-22C20-6 22 6 20 18S22 36 30 38 40 26 35 14 34-8 29-22z") +
  line("M22-18C25-4 26 6 24 16s0 12 2 15M26-18C30-4 29 4 29 12s4 10 3 16", 0.8) +
  curl(31, 33, 7);

const BOB =
  shape("hair", "M15-22C18-10 22 0 19 14S26 30 32 27 38 16 35 6 33-12 29-22z") +
  line("M20-18C25-4 25 4 23 14M25-18C30-6 30 4 29 14", 0.8) +
  curl(24, 22, 6) +
  curl(34, 19, 6);

const PARTING =
  shape("hair", "M-2-24C2-13 12-13 18-6S22 8 22 14C32 10 35-10 27-24z") +
  line("M4-22C10-15 20-16 24-4M13-22C22-19 29-10 27 4", 0.8);

const TRESS =
  shape("hair", "M10-20H28C38-6 31 4 37 16S36 34 41 44 36 62 30 62C32 52 20 50 22 40S10 30 10 20z") +
  line("M30 4C29 16 35 20 32 32s7 14 3 24M25 14C24 22 29 26 27 36s5 12 4 18", 0.8);

const PLAIT = beads("hair", "M26 10C31 24 30 40 27 56", 10, 7) + band("gold", "M23 55l8 1", 3);

const COIL =
  shape("hair", ring(27, 6, 11)) +
  line("M19-1l15 15M24-4l13 13M17 5l12 12M35-1 20 14M30-4 17 9M38 5 26 17", 1, "gold") +
  beads("white", "M25 21v6", 3.5);

const FRINGE = shape("hair", "M-22-24q-4 9 1 13 4-1 6-4 3 4 8 3l3-4q5 4 10 3l2-3q6 5 14 4V-24z");

/** Hair, as what lies behind the face and what lies over it. */
export const HAIR = {
  long: ["", paired(LONG_LOCK)],
  longProfile: [
    "",
    shape("hair", "M3-22C4-8 10 0 8 14S12 38 24 38 40 26 35 14 34-8 28-22z") +
      line("M9-18C11-4 16 2 14 16s1 12 2 14M16-18C19-4 22 4 21 14s2 12 2 14M23-18C27-4 27 4 28 12s3 10 3 14", 0.8) +
      curl(18, 34, 7) +
      curl(31, 32, 7),
  ],
  bob: [paired(BOB), FRINGE + BOB],
  bobProfile: [
    "",
    shape("hair", "M-18-24q-5 7-1 11 8 0 13-4C2-12 6-4 6 10S14 28 24 27 37 14 34 4 32-14 27-24z") +
      line("M2-18C10-10 12 0 12 14M11-18C18-8 19 2 19 16M20-18C26-8 27 2 27 14", 0.8) +
      curl(11, 20, 6) +
      curl(22, 23, 6) +
      curl(33, 19, 6),
  ],
  flowing: [paired(TRESS), paired(PARTING)],
  plaited: ["", paired(PLAIT + PARTING)],
  coiled: ["", paired(PARTING + COIL)],
};

const MOUSTACHE = paired(shape("hair", "M0 17C5 14 9 18 13 19s6-1 7-3C21 24 10 27 0 20.5z"));
const JAW = "M-22 8C-19 18-14 22-9 24q9 8 18 0C14 22 19 18 22 8";

/** Beards for a face seen from the front; `turned` faces shift the moustache. */
export const BEARDS = {
  forked:
    shape("hair", `${JAW}C27 26 22 46 10 60 6 56 2 52 0 46-2 52-6 56-10 60-22 46-27 26-22 8z`) +
    paired(line("M19 26C19 36 15 46 11 52M13 30C13 38 11 42 9 47M6 33q1 6-2 9", 0.8)) +
    MOUSTACHE,
  curled:
    shape("hair", `${JAW}C27 26 20 46 0 48-20 46-27 26-22 8z`) +
    paired(curl(19, 32, 5.5) + curl(11, 41, 6)) +
    curl(0, 45, 6.5) +
    line("M0 31v4M-6 30l-1 4M6 30l1 4", 0.8) +
    MOUSTACHE,
  pointed:
    shape("hair", "M-22 10C-20 18-17 22-13 24q8 8 17 0C12 22 19 16 22 6 27 28 12 48-8 60-10 48-25 36-22 10z") +
    line("M18 24C15 36 6 46-3 52M10 29C8 37 2 43-3 47M1 32q-1 8-5 11M-7 33v7M-15 29q1 8 5 14", 0.8) +
    `<g transform="translate(-5)">${MOUSTACHE}</g>`,
  profile:
    shape("hair", "M-20 27q8 2 12-3C0 22 7 14 8 4L16 20C14 38-4 52-26 55-20 46-24 36-20 27z") +
    line("M8 22C4 36-6 44-17 49M0 28C-3 36-9 41-16 44M-9 31q-3 6-8 8", 0.8) +
    shape("hair", "M-21 16.5C-14 15-10 20-5 20q3 0 4-3C0 26-12 27-23 20.5z"),
};
