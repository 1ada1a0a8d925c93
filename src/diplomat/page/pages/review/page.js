/** The review page: a board that steps through the game, tied to the chart and the notes. */

import { describePile } from "../../board/describe.js";
import { lineList } from "../../coach/line-list.js";
import { openOptions } from "../../coach/options.js";
import { planArrows } from "../../coach/plan-arrows.js";
import { el, setText } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { say, t } from "../../shared/words.js";
import { wholeReview } from "../common/reviewing.js";
import { remarkOn, sayAll } from "./remarks.js";
import { createReplay } from "./replay.js";
import { ReviewChart } from "./review-chart.js";
import { reviewNotes } from "./review-notes.js";

/** @import {PastPosition, ReviewData} from "../../contract/types.js" */
/** @import {Place} from "./replay.js" */

/** @type {[name: string, icon: string, moves: number][]} */
const STEPS = [
  ["start", "M18 5l-7 7 7 7M6 5v14", -Infinity],
  ["back", "back", -1],
  ["forward", "M9 5l7 7-7 7", 1],
  ["end", "M6 5l7 7-7 7M18 5v14", Infinity],
];

/** @param {import("../common/page.js").Page} page */
export async function mount(page) {
  const { host, settings, go, main, url, signal, find, attempt } = page;
  const id = url.searchParams.get("id") || "none";
  const [game] = await Promise.all([host.call("position_after", { game_id: id, made: 0 }), settings.load()]);
  const slider = /** @type {HTMLInputElement} */ (find("slider"));
  const betterButton = find("better");
  const replay = createReplay(page, id, game, annotate, sayReview);
  const chart = new ReviewChart(find("chart"), 52 * game.rules.packs, (made) => steer(() => replay.goTo(made)));

  /** @type {ReviewData | null} */
  let review = null;
  /** @type {[Place, PastPosition] | null} */
  let shown = null;
  /** @type {ReturnType<typeof lineList> | null} the better way that is being stepped through */
  let listed = null;
  let hasSteered = false;

  const decisionAfter = (/** @type {number} */ made) => review?.decisions.find(({ move }) => move === made + 1);
  const noteHelp = () => host.call("note_help", { game_id: id });

  /** @param {() => Promise<unknown>} change one that the player asked for */
  function steer(change) {
    hasSteered = true;
    attempt(change);
  }

  /**
   * @param {Place} place
   * @param {PastPosition} position
   */
  function annotate(place, position) {
    shown = [place, position];
    const { made, way, along } = place;
    const decision = decisionAfter(made);
    const [better] = decision?.better[0]?.moves ?? [];
    if (along > 0) {
      const { words, reason } = way[along - 1];
      const isCut = along === way.length && along < betterMoves(made).length;
      replay.board.arrows(along < way.length ? planArrows([way[along].move], position, "good") : []);
      setText(find("where"), t("review-along", { along, count: betterMoves(made).length }));
      setText(
        find("remark"),
        `${t("as-sentence", { text: words })} ${say(reason)} ${isCut ? t("review-way-stops") : ""}`,
      );
    } else {
      const isBad = (decision && decision.grade !== "deep") || review?.lost_at === made + 1;
      replay.board.arrows([
        ...(position.next ? planArrows([position.next.move], position, isBad ? "bad" : "hint") : []),
        ...(better ? planArrows([better], position, "good") : []),
      ]);
      const chance = review?.chances?.[made] ?? null;
      slider.ariaValueText = chance === null ? t("review-at", { made }) : t("review-at-chance", { made, chance });
      setText(find("where"), slider.ariaValueText);
      setText(find("remark"), remarkOn(review, made, position));
    }
    slider.value = String(made);
    chart.moveCursor(made);
    listed?.mark(along);
    find("way").hidden = along === 0;
    betterButton.hidden = !better?.includes("-");
    setText(betterButton, t(along > 0 ? "review-back-to-game" : "review-see-better"));
    find("analyse").hidden = along > 0 || position.won;
    const piles = [...position.tableau.map((_, row) => String(row + 1)), ...(position.rules.has_stock ? ["w"] : [])];
    find("piles").replaceChildren(...piles.map((pile) => el("li", {}, describePile(position, pile))));
    for (const note of main.querySelectorAll(".decision")) {
      note.classList.toggle("chosen", note.getAttribute("data-move") === String(made + 1));
    }
  }

  /** @param {number} made */
  function betterStages(made) {
    const decision = decisionAfter(made);
    return decision ? [...decision.better, ...decision.rest] : [];
  }
  const betterMoves = (/** @type {number} */ made) => betterStages(made).flatMap(({ moves }) => moves);

  /**
   * @param {number} made
   * @param {number} [along] so many moves of the better way from there
   */
  function look(made, along = 0) {
    if (along > 0 && (replay.place.made !== made || replay.place.along === 0)) listBetterWay(made);
    find("replay").scrollIntoView({ block: "nearest" });
    steer(() => (along > 0 ? replay.follow(made, betterStages(made), along) : replay.goTo(made)));
  }

  /** @param {number} made */
  function listBetterWay(made) {
    listed = lineList(betterStages(made), (along) => look(made, along));
    find("way").replaceChildren(listed.element);
  }

  async function analyse() {
    if (!shown) return;
    const [place, position] = shown;
    setText(find("remark"), t("review-thinking"));
    const { options } = await host.call("analyse", { game_id: id, made: place.made });
    if (replay.place !== place) return;
    annotate(place, position);
    /** @type {Parameters<typeof openOptions>[1]} */
    const point = ({ words, line, reason }) => {
      replay.board.arrows(planArrows(line, position, "hint"));
      setText(find("remark"), `${t("as-sentence", { text: words })} ${say(reason)}`);
    };
    openOptions(options, point, position.next?.move);
    await noteHelp();
  }

  /** @param {Place} [place] */
  const playFrom = (place) => attempt(async () => go((await replay.copy(place)).address));
  const tryAgain = (/** @type {number} */ made) => playFrom({ made, way: [], along: 0 });

  /** Again whenever the layout changes, since that turns rows into columns. */
  function sayReview() {
    if (!review) return;
    find("notes").replaceChildren(...reviewNotes(review, { game, look, tryAgain }));
    setText(find("summary"), sayAll(review.summary));
    if (listed) listBetterWay(replay.place.made);
    if (shown) annotate(...shown);
  }

  async function showReview() {
    const { review: whole, aids } = await wholeReview(host, id, (share) =>
      find("done").setAttribute("value", String(share)),
    ).finally(() => find("working").setAttribute("hidden", ""));
    review = whole;
    const about = t(whole.chances ? "review-about-chances" : "review-no-chances");
    setText(find("about-chart"), `${about} ${t("review-about-band", { stock: game.rules.has_stock })}`);
    setText(find("chart-title"), t(whole.chances ? "review-chart-chances" : "review-chart-cards"));
    find("legend").hidden = !whole.chances;
    find("chart-panel").hidden = false;
    chart.show(whole);
    sayReview();
    find("accuracy").hidden = whole.accuracy === null;
    setText(find("accuracy-figure"), String(whole.accuracy));
    const used = aids.includes("help") ? "h" : (aids[0]?.[0] ?? "none");
    setText(find("judged"), t("review-judged", { aids: used }));
    const worst = whole.costliest[0] ?? whole.lost_at;
    if (worst && !hasSteered) await replay.goTo(worst - 1);
    await noteHelp();
  }

  for (const [name, picture, by] of STEPS) {
    const [label, onclick] = [t(`review-step-${name}`), () => steer(() => replay.step(by))];
    find("steps").append(
      el("button", { type: "button", class: "button", "aria-label": label, title: label, onclick }, icon(picture)),
    );
  }
  find("legend").append(
    ...["blunder", "mistake", "slip"].map((grade) => el("li", { class: grade }, t("review-grade", { grade }))),
    el("li", { class: "luck" }, t("review-legend-luck")),
  );
  find("try-here").addEventListener("click", () => playFrom());
  find("analyse").addEventListener("click", () => steer(analyse));
  betterButton.addEventListener("click", () => look(replay.place.made, replay.place.along > 0 ? 0 : 1));
  slider.addEventListener("input", () => steer(() => replay.goTo(Number(slider.value))));
  const onKey = (/** @type {KeyboardEvent} */ { key, target, altKey, ctrlKey, metaKey }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const isOurs = target !== slider && !(altKey || ctrlKey || metaKey) && !document.querySelector("dialog[open]");
    if (by && isOurs) steer(() => replay.step(by));
  };
  document.addEventListener("keydown", onKey, { signal });

  const deal = game.deal ? t("review-deal", { deal: game.deal }) : t("review-own-position");
  setText(find("subject"), [say(game.title), deal, t("review-length", { moves: game.moves })].join(" · "));
  slider.max = String(game.moves);
  find("review").hidden = false;
  await replay.goTo(0);
  attempt(showReview);
}
