/** The review page: a board that steps through the game, tied to the chart and the notes. */

import { Board } from "../../board/board.js";
import { describePile } from "../../board/describe.js";
import { planArrows } from "../../coach/plan-arrows.js";
import { PREPARING } from "../../coach/readiness.js";
import { el, setText } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { capital, counted } from "../../shared/names.js";
import { percent } from "../common/chart.js";
import { followReview } from "../common/reviewing.js";
import { ReviewChart } from "./review-chart.js";
import { betterWords, costWords, reviewNotes } from "./review-notes.js";

/** @import {PastPosition, ReviewData} from "../../contract/types.js" */

/** @param {import("../common/page.js").Page} page */
export async function mount({ host, settings, go, main, url, signal, find, attempt }) {
  const id = url.searchParams.get("id") || "none";
  const slider = /** @type {HTMLInputElement} */ (find("slider"));
  const betterButton = find("better");
  const board = new Board(find("board"), {
    label: "The cards at this move",
    snug: false,
    layout: settings.get("layout") ?? "auto",
    mirrored: settings.get("mirrored") ?? false,
  });
  const chart = new ReviewChart(find("chart"), (made) => step(made));

  /** @type {ReviewData | null} */
  let review = null;
  /** @type {PastPosition | null} the position on the board */
  let position = null;
  let shown = -1;
  let wanted = 0;
  let fetching = false;
  let hasStepped = false;
  /** How many moves of the better plan are on the board, in place of the game's. */
  let detour = 0;

  /** @param {number} made */
  function step(made) {
    hasStepped = true;
    return attempt(() => goTo(made));
  }

  /** @param {number} made */
  async function goTo(made) {
    wanted = Math.min(Math.max(made, 0), Number(slider.max));
    slider.value = String(wanted);
    chart.moveCursor(wanted);
    if (fetching) return;
    fetching = true;
    try {
      while (shown !== wanted || detour > 0) {
        const next = wanted;
        position = await host.call("position_after", { game_id: id, made: next });
        board.show(position, { animate: Math.abs(next - shown) === 1 && shown >= 0 });
        shown = next;
        detour = 0;
        annotate();
      }
    } finally {
      fetching = false;
    }
  }

  function annotate() {
    if (!position) return;
    const now = position;
    const number = shown + 1;
    const decision = review?.decisions.find(({ move }) => move === number);
    betterButton.hidden = !decision?.better[0].moves[0].includes("-");
    setText(betterButton, "See the better way");
    const isBad = decision || review?.lost_at === number;
    board.arrows([
      ...(position.next ? planArrows([position.next.move], position, isBad ? "bad" : "hint") : []),
      ...(decision ? planArrows(decision.better[0].moves.slice(0, 1), position, "good") : []),
    ]);
    const chance = review?.chances?.[shown] ?? null;
    const where = `${shown ? `After move ${shown}` : "At the start"}${chance === null ? "" : `: ${percent(chance)}`}`;
    setText(find("where"), where);
    slider.ariaValueText = where;
    const remarks = [
      ...(review?.bad_luck.filter(({ move }) => move === shown).map(({ text }) => text) ?? []),
      position.next ? `Next, you played: ${position.next.words}.` : position.won ? "You won." : "The game stands here.",
      review?.lost_at === number && "That move lost the game.",
      decision && `${costWords(decision)}.`,
      ...(review?.mistakes.filter(({ move }) => move === number).map(({ text }) => text) ?? []),
      decision && `Better: ${betterWords(decision)}`,
    ];
    setText(find("remark"), remarks.filter(Boolean).join(" "));
    const piles = [...position.tableau.map((_, row) => String(row + 1)), "w"];
    find("piles").replaceChildren(...piles.map((pile) => el("li", {}, describePile(now, pile))));
    for (const note of main.querySelectorAll(".decision")) {
      note.classList.toggle("chosen", note.getAttribute("data-move") === String(number));
    }
  }

  /** One more move of the better plan. After the last that turns no card, back to the game. */
  async function stepBetterWay() {
    const made = shown;
    const plan = (review?.decisions.find(({ move }) => move === made + 1)?.better ?? []).flatMap(
      ({ moves, words, reason }) => moves.map((move, index) => ({ move, words: words[index], reason })),
    );
    const last = plan.length - (position?.stock ? 1 : 0);
    if (detour >= last) return goTo(made);
    hasStepped = true;
    const count = ++detour;
    const instead = plan.slice(0, count).map(({ move }) => move);
    const reached = await host.call("position_after", { game_id: id, made, instead: instead.join(" ") });
    if (count !== detour || made !== wanted) return;
    board.show(reached, { animate: true });
    board.arrows(count < plan.length ? planArrows([plan[count].move], reached, "good") : []);
    setText(find("where"), `Better way: ${count} of ${last}`);
    setText(find("remark"), `${capital(plan[count - 1].words)}. ${plan[count - 1].reason}`);
    setText(betterButton, count < last ? "Next better move" : "Back to the game");
  }

  /** @param {number} made */
  function tryAgain(made) {
    return attempt(async () => go((await host.call("copy_game", { game_id: id, move: made })).address));
  }

  /** @param {number} made */
  function look(made) {
    find("replay").scrollIntoView({ block: "nearest" });
    step(made);
  }

  /**
   * @param {ReviewData} latest
   * @param {boolean} done
   */
  function showReview(latest, done) {
    const listed = (/** @type {ReviewData | null} */ it) =>
      JSON.stringify({ ...it, chances: 0, summary: 0, judged: 0 });
    const isNews = listed(latest) !== listed(review);
    review = latest;
    chart.show(latest);
    setText(find("chart-title"), latest.chances ? "Chance of winning" : "Cards on the foundations");
    find("no-chances").hidden = latest.chances !== null;
    find("legend").hidden = latest.chances === null;
    if (isNews) {
      const focused = document.activeElement?.closest("#notes [aria-label]")?.ariaLabel;
      find("notes").replaceChildren(...reviewNotes(latest, { look, tryAgain }));
      [...find("notes").querySelectorAll("button")].find(({ ariaLabel }) => ariaLabel === focused)?.focus();
    }
    if (position && detour === 0) annotate();
    if (!done) return setText(find("summary"), "Looking at your moves…");
    setText(find("summary"), latest.summary);
    find("summary").classList.remove("working");
    const worst = latest.decisions[0]?.move ?? latest.lost_at;
    if (worst && !hasStepped) attempt(() => goTo(worst - 1));
  }

  function addControls() {
    /** @type {[string, string, () => number][]} */
    const steps = [
      ["Start", "M18 5l-7 7 7 7M6 5v14", () => 0],
      ["Back one move", "back", () => wanted - 1],
      ["Forward one move", "M9 5l7 7-7 7", () => wanted + 1],
      ["End", "M6 5l7 7-7 7M18 5v14", () => Infinity],
    ];
    const buttons = steps.map(([name, picture, to]) =>
      el(
        "button",
        { type: "button", class: "button", "aria-label": name, title: name, onclick: () => step(to()) },
        icon(picture),
      ),
    );
    find("steps").append(...buttons);
    find("try-here").addEventListener("click", () => tryAgain(wanted));
    betterButton.addEventListener("click", () => attempt(stepBetterWay));
    slider.addEventListener("input", () => step(Number(slider.value)));
    document.addEventListener(
      "keydown",
      ({ key, target, altKey, ctrlKey, metaKey }) => {
        const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
        if (by && target !== slider && !(altKey || ctrlKey || metaKey)) step(wanted + by);
      },
      { signal },
    );
  }

  const state = await host.call("read_game", { game_id: id });
  const { title, house_rule_words: houseRules, packs } = state.rules;
  const deal = state.deal ? `deal ${state.deal}` : "your position";
  setText(find("subject"), capital([title, deal, ...houseRules, counted(state.moves, "move")].join(" · ")));
  slider.max = String(state.moves);
  chart.cards = 52 * packs;
  find("review").hidden = false;
  addControls();
  await goTo(0);
  const onWait = () => setText(find("summary"), PREPARING);
  attempt(() => followReview(host, id, { onWait, onNews: showReview }));
}
