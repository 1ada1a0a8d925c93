/** The Progress page: what to work on next, how well the player plays, and each habit's trend. */

import { fromRoot, replaceAddress } from "../../shared/addresses.js";
import { el, setText } from "../../shared/dom.js";
import { locale } from "../../shared/language.js";
import { rich, say, t } from "../../shared/words.js";
import { percent } from "../common/chart.js";
import { wholeReview } from "../common/reviewing.js";
import { createTrends } from "./trends.js";

/** @import {Level, NamedSeries, Progress} from "../../contract/types.js" */

/** Every chart is drawn again after so many reviews, so that a long wait shows something. */
const REDRAW_EVERY = 10;

/** @param {number} digits */
const numbers = (digits) => new Intl.NumberFormat(locale, { maximumFractionDigits: digits }).format;

/** @type {(address: string, text: string, kind?: string) => HTMLElement} */
const link = (address, text, kind = "button") => el("a", { class: kind, href: fromRoot(address) }, text);

/**
 * @param {Progress} progress
 * @returns {[sentence: string, ...ways: HTMLElement[]]}
 */
function nextStep({ advice, reviewed, unreviewed }) {
  if (advice) {
    const { kind, id, games } = advice;
    const name = kind === "habit" ? t(`habit-${id}`) : t(`mistake-${id}`);
    return [
      t(`progress-advice-${kind}`, { name, amount: Math.max(Math.round(advice.amount), 1), games }),
      link(`/?chapter=${id}`, t("progress-practise"), "button primary"),
      link(`/?puzzle=${id}`, t("progress-puzzles")),
      link("/?lesson=retry", t("progress-retry")),
    ];
  }
  if (unreviewed.length > 0) return [t("progress-advice-waiting")];
  return reviewed > 0
    ? [t("progress-advice-none"), link("/?puzzle=hard", t("progress-hard-puzzles"), "button primary")]
    : [t("progress-advice-no-games"), link("/", t("progress-play"), "button primary")];
}

/** @param {Level | null} level */
function levelWords(level) {
  if (!level) return [el("p", { class: "note" }, t("progress-level-unknown"))];
  const facts = { ...level, most: Math.max(level.most, 0.01) };
  const headline = rich(level.wins > 0 ? "progress-level" : "progress-level-low", facts);
  return [
    el("p", { class: "headline" }, ...headline, " ", t("progress-level-range", facts)),
    el("p", { class: "note" }, t("progress-level-basis", facts)),
  ];
}

/** @param {import("../common/page.js").Page} page */
export async function mount({ host, url, signal, find, attempt }) {
  const trends = createTrends(signal);
  const rules = /** @type {HTMLSelectElement} */ (find("rules"));
  const bar = /** @type {HTMLProgressElement} */ (find("reviewed"));
  let latestAsked = 0;

  /**
   * On one scale, the costliest first.
   * @param {NamedSeries[]} all
   * @param {(id: string) => import("../../shared/dom.js").Child} title
   * @param {{now: string, format: (value: number) => string}} how
   */
  function compared(all, title, how) {
    const most = Math.max(1, ...all.flatMap(({ points }) => points.map(({ value }) => value)));
    const latest = (/** @type {NamedSeries} */ { points }) => points.at(-1)?.value ?? 0;
    const levels = { ...how, top: 2 * Math.ceil(most / 2) };
    return [...all].sort((a, b) => latest(b) - latest(a)).map((one) => trends.panel(title(one.id), one, levels));
  }

  /** @param {Progress} progress */
  function draw(progress) {
    const [sentence, ...ways] = nextStep(progress);
    find("next").hidden = false;
    setText(find("advice"), sentence);
    find("ways").hidden = ways.length === 0;
    find("ways").replaceChildren(...ways);
    find("figures").hidden = progress.games + progress.reviewed === 0;
    find("level").replaceChildren(...levelWords(progress.level));
    trends.clear();
    const whole = numbers(0);
    find("results").replaceChildren(
      trends.panel(t("progress-win-rate"), progress.win_rate, { top: 1, format: percent, now: "progress-now-won" }),
      trends.panel(t("progress-accuracy"), progress.accuracy, {
        top: 100,
        format: whole,
        now: "progress-now-accuracy",
      }),
    );
    const habit = (/** @type {string} */ id) => link(`/?chapter=${id}`, t(`habit-${id}`), "");
    find("habit-charts").replaceChildren(
      ...compared(progress.habits, habit, { now: "progress-now-points", format: whole }),
    );
    find("mistake-charts").replaceChildren(
      ...compared(progress.mistakes, (id) => t(`mistake-${id}`), { now: "progress-now-times", format: numbers(1) }),
    );
    find("habits").hidden = !progress.habits.some(({ points }) => points.some(({ value }) => value > 0));
    find("mistakes").hidden = progress.reviewed === 0;
    setText(find("counting"), t("progress-counting", { reviewed: progress.reviewed }));
  }

  async function redraw() {
    const asked = ++latestAsked;
    const progress = await host.call("progress", { key: rules.value });
    if (asked === latestAsked) draw(progress);
    return progress;
  }

  /** No review is shown here, so none counts as help. @param {string[]} lines */
  async function review(lines) {
    const key = rules.value;
    find("reviewing").hidden = lines.length === 0;
    bar.max = lines.length;
    try {
      for (const [done, id] of lines.entries()) {
        setText(find("status"), t("progress-reviewing", { done: done + 1, count: lines.length }));
        bar.value = done;
        await wholeReview(host, id, (share) => bar.setAttribute("value", String(done + share)));
        if (key !== rules.value) return;
        if (done + 1 === lines.length || (done + 1) % REDRAW_EVERY === 0) await redraw();
      }
    } finally {
      if (key === rules.value) find("reviewing").hidden = true;
    }
  }

  const { rows } = await host.call("statistics", {});
  rules.append(new Option(t("progress-all-games"), ""), ...rows.map((row) => new Option(say(row.title), row.key)));
  rules.value = rows.find(({ key }) => key === url.searchParams.get("rules"))?.key ?? "";
  find("chooser").hidden = rows.length < 2;
  rules.addEventListener("change", () => {
    replaceAddress(rules.value ? `/progress?${new URLSearchParams({ rules: rules.value })}` : "/progress");
    attempt(async () => review((await redraw()).unreviewed));
  });
  const { unreviewed } = await redraw();
  attempt(() => review(unreviewed));
}
