/** Importing this gives a page the player's chosen look, as data attributes on <html>. */

import { settings } from "./settings.js";

/** The settings that can follow the system: name, media query, value if it matches, and if not. */
const FOLLOWING = [
  ["scheme", "(prefers-color-scheme: dark)", "dark", "light"],
  ["contrast", "(prefers-contrast: more)", "high", "normal"],
  ["motion", "(prefers-reduced-motion: reduce)", "reduced", "full"],
].map(([name, query, on, off]) => ({ name, media: matchMedia(query), on, off }));

const look = document.documentElement.dataset;

function applyTheme() {
  for (const { name, media, on, off } of FOLLOWING) {
    const choice = settings.get(name);
    const system = media.matches ? on : off;
    look[name] = choice === "auto" ? system : choice;
  }
  look.felt = settings.get("felt");
  look.pack = settings.get("pack");
}

export function motionIsReduced() {
  return look.motion === "reduced";
}

for (const { media } of FOLLOWING) media.addEventListener("change", applyTheme);
settings.onChange(applyTheme);
applyTheme();
settings.load();
