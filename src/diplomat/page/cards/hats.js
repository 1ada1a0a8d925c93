// Crowns and caps, in the coordinates of heads.js.

import { band, beads, dots, line, paired, ring, shape, sign } from "./paint.js";

const CIRCLET =
  shape("gold", "M-28-27Q0-33 28-27L27-16Q0-22-27-16z") +
  paired(shape("second", "M17-26.5l4 3.5-4.5 3-3.5-4z") + dots("white", "M8.5-24.5h.1M24-22h.1", 2.8)) +
  shape("main", ring(0, -24.5, 3.2));

const ERMINE_BRIM = band("white", "M-25-21Q0-27 25-21", 9) + line("M-20-24v3M-10-25.5v3M0-26v3M10-25.5v3M20-24v3", 1.8);

const DIADEM = band("gold", "M-25-20Q0-31 25-20", 5) + dots("main", "M-22-21.2Q0-30.5 25-20", 2.6, 5.6);

const PLUME =
  shape("white", "M8-30C6-50 26-60 42-52 50-46 48-34 44-26 43-32 41-34 39-36L37-31 34-39 30-34 28-40 22-33 22-38z") +
  line("M10-31C16-48 34-54 43-40M20-44l-1-5M27-47l1-5M34-47l3-4", 0.8);

/** @type {Record<string, (suit: string) => string>} */
export const HATS = {
  spiked: (suit) =>
    shape("main", "M-27-27C-30-54 30-54 27-27z") +
    shape("gold", "M-27-26-36-49Q-25-36-20-38L-18-52Q-13-38-8-40L0-55 8-40Q13-38 18-52L20-38Q25-36 36-49L27-26z") +
    paired(shape("white", ring(36, -50, 3) + ring(18, -53, 3)) + line("M22-33h.1", 3, "second")) +
    shape("white", ring(0, -55, 3)) +
    sign(suit, 0, -38, 11, "main") +
    CIRCLET,
  arched: () =>
    shape("main", "M-25-25C-46-50-14-56 0-46 14-56 46-50 25-25z") +
    paired(band("gold", "M25-26C44-50 14-55 0-46", 4) + dots("white", "M27-29C42-50 14-54 0-46", 2, 5)) +
    band("gold", "M0-28V-47", 7) +
    dots("second", "M0-33V-46", 3.4, 5.5) +
    shape("gold", ring(0, -54, 4)) +
    paired(shape("gold", "M10-26q0-6 5-12 5 6 5 12z")) +
    ERMINE_BRIM,
  leafed: () =>
    shape("second", "M-28-27C-30-52 30-52 28-27z") +
    paired(shape("gold", "M12-28Q22-32 22-38C15-38 16-47 23-45 24-55 36-56 34-45 42-43 37-35 31-37L28-26z")) +
    shape("gold", "M-14-28Q-4-32-4-38C-14-34-16-48-6-45Q-7-52 0-58 7-52 6-45C16-48 14-34 4-38Q4-32 14-28z") +
    shape("main", ring(0, -43, 2.6) + ring(27.5, -42, 2.2) + ring(-27.5, -42, 2.2)) +
    CIRCLET,
  flared: (suit) =>
    shape("gold", "M-27-26Q-28-40-36-50-24-44-18-54-8-46 0-57 8-46 18-54 24-44 36-50 28-40 27-26z") +
    paired(line("M9-30 10-47", 0.8) + sign(suit, 19.5, -38, 12, "main", 10)) +
    sign(suit, 0, -41, 15, "main") +
    CIRCLET,
  coronet: () =>
    shape("gold", "M-24-21-31-42-19-33-16-49-7-36 0-53 7-36 16-49 19-33 31-42 24-21Q0-30-24-21z") +
    paired(shape("white", ring(31, -43, 3) + ring(16, -50, 3)) + line("M13.5-34h.1", 3.4, "second")) +
    shape("white", ring(0, -54, 3.2)) +
    shape("main", "M0-43l3 5.5-3 5.5-3-5.5z") +
    DIADEM,
  halo: (suit) =>
    shape("main", "M-27-16C-42-36-18-48 0-55 18-48 42-36 27-16Q0-32-27-16z") +
    beads("white", "M-29-17C-42-36-18-48 0-55 18-48 42-36 29-17", 3.6) +
    paired(line("M10-32c2-10 14-9 13-3-1 3-5 2-4-1", 1.6, "gold")) +
    sign(suit, 0, -39, 14, "gold") +
    DIADEM,
  petalled: () =>
    paired(shape("gold", "M14-24Q16-40 33-43 34-28 25-20z") + shape("second", "M4-26Q4-44 19-51 24-36 16-23z")) +
    shape("gold", "M-6-26Q-13-42 0-56 13-42 6-26z") +
    shape("main", "M0-46q5 7 0 13-5-6 0-13z") +
    paired(shape("white", ring(33, -44, 2.6) + ring(19.5, -51, 2.6))) +
    DIADEM,
  tiara: (suit) =>
    shape("hair", "M-27-20C-26-44 26-44 27-20z") +
    shape("gold", "M-25-21-28-38Q-19-32-15-44-10-38-8-42L0-46 8-42Q10-38 15-44 19-32 28-38L25-21Q0-30-25-21z") +
    shape("gold", ring(0, -46, 10)) +
    sign(suit, 0, -46, 13, "main") +
    paired(shape("white", ring(28, -39, 2.6) + ring(16, -45, 2.6)) + line("M16-32h.1", 3.4, "second")) +
    DIADEM,
  beret: () =>
    shape("main", "M-25-20C-46-24-42-44-14-47S44-40 38-28Q34-20 26-18z") +
    line("M-20-26q-8-5-8-12M-8-28q-4-7-2-14M4-28q0-7 4-13", 2.4, "gold") +
    PLUME +
    band("second", "M-23-20Q0-27 26-19", 7) +
    dots("gold", "M-21-20.5Q0-27 26-19", 2.8, 6) +
    shape("gold", ring(12, -27, 5.5)) +
    shape("main", ring(12, -27, 2.2)),
  helmet: () =>
    shape("second", "M-8-46C-8-62 30-64 40-44 44-34 42-24 38-16 36-28 30-34 22-36z") +
    line("M4-52C18-58 34-48 38-32M14-48q12 0 18 10", 0.8, "gold") +
    shape("steel", "M-24-22C-26-56 28-56 28-20z") +
    line("M-17-30q2-10 10-13", 2.4, "white") +
    band("gold", "M3-26V-46", 4) +
    shape("gold", "M-36-24Q0-30 28-24L38-12Q20-20 0-19-22-17-36-24z") +
    dots("line", "M-20-23Q4-25 28-19", 1.8, 7),
  toque: (suit) =>
    shape("main", "M-24-22-31-47Q0-58 33-47L26-20z") +
    band("gold", "M-30-47Q0-57 32-47", 3) +
    shape("second", "M-26-17-32-36-19-33-17-27-13-36H14L18-27 21-33 34-35 28-15Q0-24-26-17z") +
    band("gold", "M-25-18Q0-25 27-17", 3) +
    dots("gold", "M-24-41Q0-48 28-41", 2.6, 7) +
    sign(suit, 0, -30, 10, "gold"),
  hunter: () =>
    shape("gold", "M12-26C14-44 28-54 44-57 42-42 32-30 12-26z") +
    line("M14-27Q28-44 41-54M24-39h9M30-45h8", 0.8) +
    shape("main", "M-28-22C-18-38-4-52 8-52 18-48 22-36 28-20z") +
    shape("second", "M-40-19Q-6-24 22-38 32-30 31-14 0-22-40-19z") +
    dots("gold", "M-12-23.5Q8-27 22-33", 2.6, 6) +
    shape("gold", ring(23, -24, 3.4)),
};
