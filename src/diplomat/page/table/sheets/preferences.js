/** The table's settings: what there is to choose, and the sheet on which it is chosen. */

import { BACKS } from "../../cards/backs.js";
import { cardBack } from "../../cards/cards.js";
import { openSheet } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { chooseLanguage, languages, nameOfLanguage } from "../../shared/language.js";
import { t } from "../../shared/words.js";

/** @import {Parts} from "../parts.js" */

/**
 * @typedef {object} Setting
 * @property {string} name
 * @property {string} label
 * @property {string} [help]
 * @property {boolean | string} [initial]
 * @property {string[][]} [choices] each a value and its label; without them it is on or off
 * @property {(value: string) => Node} [picture] shown in place of a choice's label
 * @property {boolean} [forKeys]
 * @property {(parts: Parts) => unknown} [read] where the value in force is not simply the saved one
 * @property {(parts: Parts, saved: Promise<void>) => unknown} [after]
 */

/**
 * @param {string} name
 * @param {boolean} initial
 * @param {string} [help] the id of a message
 * @returns {Setting}
 */
const toggle = (name, initial, help) => ({ name, initial, label: t(`setting-${name}`), help: help && t(help) });

/**
 * @param {string} name
 * @param {...string} values the default first
 * @returns {Setting}
 */
const choice = (name, ...values) => ({
  name,
  initial: values[0],
  label: t(`setting-${name}`),
  choices: values.map((value) => [value, t(`setting-${name}-${value}`)]),
});

/** @type {Setting} */
const LANGUAGE = {
  name: "language",
  initial: "auto",
  label: t("setting-language"),
  help: t("settings-translations"),
  choices: [["auto", t("setting-language-auto")], ...languages.map((name) => [name, nameOfLanguage(name)])],
  // Moves that are waiting are saved before the page loads again.
  after: ({ settings, queue }) => queue.enqueue(() => chooseLanguage(settings, settings.get("language"))),
};

const hasOwnLetters = [..."AJQK"].some((rank) => t("rank-letter", { rank }) !== rank);

/** Made afresh each time, since some words follow the layout. @returns {Record<string, Setting[]>} */
const groups = () => ({
  reading: [
    ...(languages.length > 1 ? [LANGUAGE] : []),
    toggle("largeIndices", false),
    ...(hasOwnLetters ? [toggle("englishRanks", false)] : []),
    choice("pack", "two", "four"),
  ],
  play: [
    toggle("oneTap", false, "settings-oneTap-help"),
    {
      ...toggle("autoplay", true, "settings-autoplay-help"),
      read: ({ session }) => session.state?.autoplay,
      after: (parts, saved) => parts.queue.enqueue(() => followAutoplaySetting(parts, saved)),
    },
    toggle("carryRuns", true, "settings-carryRuns-help"),
    { ...toggle("shortcuts", false, "settings-shortcuts-help"), forKeys: true },
  ],
  table: [
    { ...choice("layout", "columns", "wings", "auto"), initial: undefined, help: t("settings-layout-help") },
    toggle("mirrored", false),
    { ...choice("back", ...Object.keys(BACKS)), picture: cardBack },
    choice("felt", "green", "blue", "wine", "slate", "sand"),
    choice("scheme", "auto", "light", "dark"),
    toggle("clock", true),
    toggle("sound", false),
  ],
  planning: [
    toggle("lightTwin", true, "settings-lightTwin-help"),
    choice("lightNeeded", "never", "pointing", "always"),
    toggle("dockWaste", false, "settings-dockWaste-help"),
    toggle("showToCome", false, "settings-showToCome-help"),
  ],
  access: [
    choice("contrast", "auto", "normal", "high"),
    choice("motion", "auto", "full", "reduced"),
    { ...toggle("singleKeys", true, "settings-singleKeys-help"), forKeys: true },
  ],
});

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
function control(parts, { name, label, help, choices: options, picture, forKeys, read, after }) {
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
    return el(
      "div",
      { class: forKeys ? "setting for-keys" : "setting" },
      el("label", { class: "toggle" }, label, box),
      explanation,
    );
  }
  const radios = options.map(([option, words]) => {
    const attributes = { type: "radio", name, value: option, checked: option === value };
    const input = el("input", { ...attributes, "aria-label": picture && words, onchange: () => choose(option) });
    return el(
      "label",
      { title: picture && words, lang: name === "language" && option !== "auto" && option },
      picture?.(option) ?? words,
      input,
    );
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

  for (const setting of Object.values(groups()).flat()) define(setting);

  /** @param {Setting} setting */
  function addSetting(setting) {
    coachSettings.push(setting);
    define(setting);
  }

  function openSettings() {
    const filled = Object.entries({ ...groups(), coach: coachSettings }).filter(([, members]) => members.length > 0);
    const sections = filled.map(([title, members]) =>
      el(
        "div",
        { class: "settings" },
        el("h3", {}, t(`settings-group-${title}`)),
        ...members.map((setting) => control(parts, setting)),
      ),
    );
    openSheet(t("tool-settings"), ...sections).classList.add("drawer");
  }

  return { addSetting, openSettings };
}
