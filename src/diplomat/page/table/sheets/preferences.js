/** The table's settings: what there is to choose, and the sheet on which it is chosen. */

import { openSheet } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";

/** @import {Parts} from "../parts.js" */

/**
 * @typedef {object} Setting
 * @property {string} name
 * @property {string} label
 * @property {string} [help]
 * @property {boolean | string} [initial]
 * @property {string[][]} [choices] each a value and its label; without them it is on or off
 * @property {(parts: Parts) => unknown} [read] where the value in force is not simply the saved one
 * @property {(parts: Parts, saved: Promise<void>) => unknown} [after]
 */

/** @param {string[]} pairs each `value:label` */
const choices = (...pairs) => pairs.map((pair) => pair.split(":"));

/** @type {Record<string, Setting[]>} */
const GROUPS = {
  Table: [
    {
      name: "layout",
      label: "Layout",
      initial: "auto",
      choices: choices("auto:Automatic", "wings:Wings", "columns:Columns"),
    },
    { name: "mirrored", label: "Mirrored, for the left hand", initial: false },
    {
      name: "felt",
      label: "Cloth",
      choices: choices("green:Green", "blue:Blue", "wine:Wine", "slate:Slate", "sand:Sand"),
    },
    { name: "scheme", label: "Light", choices: choices("auto:System", "light:Light", "dark:Dark") },
    { name: "clock", label: "Show the clock", initial: true },
    { name: "sound", label: "Soft sounds", initial: false },
  ],
  Play: [
    {
      name: "autoplay",
      label: "Safe autoplay",
      help: "Cards go up by themselves, but only when that can never cost the game.",
      initial: true,
      read: ({ session }) => session.state?.autoplay,
      after: (parts, saved) => parts.queue.enqueue(() => followAutoplaySetting(parts, saved)),
    },
    {
      name: "oneTap",
      label: "One tap makes the obvious move",
      help: "Otherwise, tap a card and then a pile.",
      initial: false,
    },
    {
      name: "shortcuts",
      label: "Run shortcut",
      help: "Carry a run where spaces allow it. It is played card by card, and undone as one.",
      initial: false,
    },
    {
      name: "lightTwin",
      label: "Light a card's twin",
      help: "In blue, when you point at a card or pick it up.",
      initial: true,
    },
    {
      name: "lightNeeded",
      label: "Light the cards that the foundations need",
      initial: "never",
      choices: choices("never:Never", "pointing:When pointing", "always:Always"),
    },
  ],
  Planning: [
    { name: "dockWaste", label: "Keep the waste in view", help: "All its cards, beside the rows.", initial: false },
    {
      name: "showToCome",
      label: "Show the cards still to come",
      help: "Which they are, and not their order. Neither aid counts as help.",
      initial: false,
    },
  ],
  Access: [
    { name: "pack", label: "Suits", choices: choices("two:Two colours", "four:Four colours") },
    { name: "largeIndices", label: "Extra large ranks and suits", initial: false },
    {
      name: "contrast",
      label: "Contrast",
      choices: choices("auto:System", "normal:Normal", "high:High"),
    },
    { name: "motion", label: "Motion", choices: choices("auto:System", "full:Full", "reduced:Reduced") },
    {
      name: "singleKeys",
      label: "Letters and digits are commands",
      help: "Switch this off if speech input sets them off. Arrows and Enter always work.",
      initial: true,
    },
  ],
};

/**
 * The switch also overrules a link that turned autoplay off for this game.
 * @param {Parts} parts
 * @param {Promise<void>} saved
 */
async function followAutoplaySetting({ session }, saved) {
  await saved;
  await (session.state?.autoplay_override === null ? session.sync() : session.act({ type: "autoplay", on: null }));
}

/**
 * @param {Parts} parts
 * @param {Setting} setting
 */
function control(parts, { name, label, help, choices: options, read, after }) {
  const { settings } = parts;
  const value = read?.(parts) ?? settings.get(name);
  const choose = (/** @type {boolean | string} */ chosen) => {
    const saved = settings.set(name, chosen);
    after?.(parts, saved);
  };
  const helpId = help && `${name}-help`;
  const explanation = help && el("small", { id: helpId }, help);
  if (!options) {
    const id = `setting-${name}`;
    const box = el("input", { type: "checkbox", id, checked: value, "aria-describedby": helpId });
    box.addEventListener("change", () => choose(box.checked));
    return el("div", { class: "setting" }, el("label", { class: "toggle" }, label, box), explanation);
  }
  const radios = options.map(([option, words]) => {
    const attributes = { type: "radio", name, value: option, checked: option === value };
    return el("label", {}, el("input", { ...attributes, onchange: () => choose(option) }), words);
  });
  return el(
    "div",
    { class: "setting choice", role: "radiogroup", "aria-labelledby": `${name}-label` },
    el("span", { id: `${name}-label` }, label),
    el("div", { class: "segments" }, ...radios),
    explanation,
  );
}

/** @param {Parts} parts */
export function createPreferences(parts) {
  const { settings } = parts;
  /** @type {Setting[]} */
  const coachSettings = [];

  /** @param {Setting} setting */
  function define({ name, initial }) {
    if (initial !== undefined) settings.define({ [name]: initial });
  }

  for (const setting of Object.values(GROUPS).flat()) define(setting);

  /** @param {Setting} setting */
  function addSetting(setting) {
    coachSettings.push(setting);
    define(setting);
  }

  function openSettings() {
    const groups = Object.entries({ ...GROUPS, Coach: coachSettings }).filter(([, members]) => members.length > 0);
    const sections = groups.map(([title, members]) =>
      el("div", { class: "settings" }, el("h3", {}, title), ...members.map((setting) => control(parts, setting))),
    );
    openSheet("Settings", ...sections).classList.add("drawer");
  }

  return { addSetting, openSettings };
}
