// Ranks and suits as paths, so that no font is involved.

/**
 * Centre lines of the ranks, to be stroked. With the stroke, each fills a 44 by 56 box
 * around the origin.
 * @type {Record<string, string>}
 */
export const RANK_PATHS = {
  A: "M-14 24-2-23.5h4L14 24M-10 10h20M-22 24.5h16M6 24.5h16",
  2: "M-14-8c-1-11 6-15.5 14-15.5S14-19 14-11C14 2-14 6-14 23.5h28.5V13",
  3: "M-14-13v-10.5h27L-2-5C9-6 15 0 15 9 15 19 8 23.5 0 23.5S-14 20-16 13",
  4: "M8 24v-47.5H5L-16 8v2h37M-2 24.5h20",
  5: "M16-23.5h-27L-13-1C-5-9 15-8 15 8 15 19 8 23.5 0 23.5S-14 20-16 13",
  6: "M12-21C-2-28-15-21-15 4-15 18-9 23.5 0 23.5S15 18 15 9 9-5 1-5-13 0-15 8",
  7: "M-15-12v-11.5h30v2C4-7-2 8-2 28",
  8: "M0-2C-8-2-13-6-13-13S-8-23.5 0-23.5 13-20 13-13 8-2 0-2C-9-2-15 2-15 11S-9 23.5 0 23.5 15 20 15 11 9-2 0-2z",
  9: "M-12 21C2 28 15 21 15-4 15-18 9-23.5 0-23.5S-15-18-15-9-9 5-1 5 13 0 15-8",
  T: "M-19-28v56M8-23.5c-7 0-10 5-10 13v21c0 8 3 13 10 13s10-5 10-13v-21c0-8-3-13-10-13z",
  J: "M-3-24.5h22M8-24V10C8 19 4 23.5-3 23.5S-14 19-14 8",
  Q: "M-1-23.5c-10 0-15 6-15 16v13c0 10 5 16 15 16s15-6 15-16v-13c0-10-5-16-15-16zM-3 7C6 11 6 26 21 26",
  K: "M-12-24v48M-21-24.5h18M-21 24.5h18M13-24-12 7M-1-6l14 30M4-24.5h17M5 24.5h17",
};

const B = "M-12-24v48M-21-23.5H1c8 0 12 4 12 11S9-2 1-2h-13M1-2C11-2 16 2 16 11S11 23.5 2 23.5h-23";

/**
 * The letters that ranks have in the languages that we know of, drawn like the ranks above. The last four are Cyrillic.
 * @type {Record<string, string>}
 */
export const LETTER_PATHS = {
  A: RANK_PATHS.A,
  B,
  D: "M-12-24v48M-21-23.5H-1c12 0 17 7 17 18v11c0 11-5 18-17 18h-20",
  J: RANK_PATHS.J,
  K: RANK_PATHS.K,
  Q: RANK_PATHS.Q,
  В: B,
  Д: "M-14-23.5H20M11-24v41M-6-24C-6-4-7 8-13 16M-17.5 28V16h35v12",
  К: RANK_PATHS.K,
  Т: "M-17.5-9v-14.5h35V-9M0-24v48M-11 24.5h22",
};

/**
 * Suits, each within a 100 by 100 box around the origin. The spade is tall and sharp and the
 * club's leaves stand well apart, so that the two differ even at a few pixels.
 * @type {Record<string, string>}
 */
export const SUIT_PATHS = {
  S: "M0-52C10-32 42-14 42 11 42 25 32 32 22 32 14 32 7 28 4 21 5 35 9 44 18 50h-36C-9 44-5 35-4 21-7 28-14 32-22 32-32 32-42 25-42 11-42-14-10-32 0-52z",
  H: "M0 49C-10 28-47 6-47-21-47-37-36-46-24-46-12-46-3-38 0-27 3-38 12-46 24-46 36-46 47-37 47-21 47 6 10 28 0 49z",
  D: "M0-52Q17-23 40 0 17 23 0 52-17 23-40 0-17-23 0-52z",
  C: "M-8-7A22 22 0 1 1 8-7L6 1 10-1A22 22 0 1 1 7 19L3 14C4 33 9 44 19 50h-38C-9 44-4 33-3 14L-7 19A22 22 0 1 1-10-1L-6 1z",
};
