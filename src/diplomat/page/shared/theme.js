/** The player's chosen look, as data attributes on <html>. */

import { choosePack } from "../cards/cards.js";

/** The settings that can follow the system: name, media query, value if it matches, and if not. */
const FOLLOWING = [
  ["scheme", "(prefers-color-scheme: dark)", "dark", "light"],
  ["contrast", "(prefers-contrast: more)", "high", "normal"],
  ["motion", "(prefers-reduced-motion: reduce)", "reduced", "full"],
];

export function motionIsReduced() {
  return document.documentElement.dataset.motion === "reduced";
}

/** @param {import("./settings.js").Settings} settings */
export function followTheme(settings) {
  const following = FOLLOWING.map(([name, query, on, off]) => ({ name, media: matchMedia(query), on, off }));
  const look = document.documentElement.dataset;

  function applyTheme() {
    for (const { name, media, on, off } of following) {
      const choice = settings.get(name);
      const system = media.matches ? on : off;
      look[name] = choice === "auto" ? system : choice;
    }
    look.felt = settings.get("felt");
    look.pack = settings.get("pack");
    look.ranks = settings.get("largeIndices") ? "large" : "usual";
    choosePack({ back: settings.get("back") ?? "compass", englishRanks: Boolean(settings.get("englishRanks")) });
  }

  for (const { media } of following) media.addEventListener("change", applyTheme);
  settings.onChange(applyTheme);
  applyTheme();
}
