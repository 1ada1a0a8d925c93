/** The review page: a board that steps through the game, tied to the chart and the notes. */

import { describePile } from "../../board/describe.js";
import { openOptions } from "../../coach/options.js";
import { planArrows } from "../../coach/plan-arrows.js";
import { el, setText } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { capital, counted } from "../../shared/names.js";
import { percent } from "../common/chart.js";
import { followReview } from "../common/reviewing.js";
import { createReplay } from "./replay.js";
import { ReviewChart } from "./review-chart.js";
import { remarkOn, reviewNotes } from "./review-notes.js";

/** @import {PastPosition, ReviewData} from "../../contract/types.js" */
/** @import {Place} from "./replay.js" */

/** @type {[name: string, icon: string, moves: number][]} */
const STEPS = [
  ["Start", "M18 5l-7 7 7 7M6 5v14", -Infinity],
  ["Back one move", "back", -1],
  ["Forward one move", "M9 5l7 7-7 7", 1],
  ["End", "M6 5l7 7-7 7M18 5v14", Infinity],
];

/** @param {import("../common/page.js").Page} page */
export async function mount(page) {
  const { host, settings, go, main, url, signal, find, attempt } = page;
  const id = url.searchParams.get("id") || "none";
  const [game] = await Promise.all([host.call("read_game", { game_id: id }), settings.load()]);
  const slider = /** @type {HTMLInputElement} */ (find("slider"));
  const betterButton = find("better");
  const replay = createReplay(page, game, annotate);
  const chart = new ReviewChart(find("chart"), (made) => steer(() => replay.goTo(made)));

  /** @type {ReviewData | null} */
  let review = null;
  /** @type {[Place, PastPosition] | null} */
  let shown = null;
  let hasSteered = false;

  const decisionAfter = (/** @type {number} */ made) => review?.decisions.find(({ move }) => move === made + 1);

  /** @param {() => Promise<unknown>} change one that the player asked for */
  function steer(change) {
    hasSteered = true;
    attempt(change);
    slider.value = String(replay.place.made);
    chart.moveCursor(replay.place.made);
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
      replay.board.arrows(along < way.length ? planArrows([way[along].move], position, "good") : []);
      setText(find("where"), `Better way: ${along} of ${way.length}`);
      setText(find("remark"), `${capital(words)}. ${reason}`);
    } else {
      const isBad = (decision && decision.grade !== "deep") || review?.lost_at === made + 1;
      replay.board.arrows([
        ...(position.next ? planArrows([position.next.move], position, isBad ? "bad" : "hint") : []),
        ...(better ? planArrows([better], position, "good") : []),
      ]);
      const chance = review?.chances?.[made] ?? null;
      slider.ariaValueText = `${made ? `After move ${made}` : "At the start"}${chance === null ? "" : `: ${percent(chance)}`}`;
      setText(find("where"), slider.ariaValueText);
      setText(find("remark"), remarkOn(review, made, position));
    }
    betterButton.hidden = !better?.includes("-");
    setText(betterButton, along > 0 ? "Back to the game" : "See the better way");
    find("analyse").hidden = along > 0 || position.won;
    const piles = [...position.tableau.map((_, row) => String(row + 1)), "w"];
    find("piles").replaceChildren(...piles.map((pile) => el("li", {}, describePile(position, pile))));
    for (const note of main.querySelectorAll(".decision")) {
      note.classList.toggle("chosen", note.getAttribute("data-move") === String(made + 1));
    }
  }

  function toggleBetterWay() {
    const { made, along } = replay.place;
    return along > 0 ? replay.goTo(made) : replay.follow(decisionAfter(made)?.better ?? []);
  }

  async function analyse() {
    if (!shown) return;
    const [place, position] = shown;
    setText(find("remark"), "Thinking…");
    const { options } = await host.call("analyse", { game_id: id, made: place.made });
    if (replay.place !== place) return;
    annotate(place, position);
    /** @type {Parameters<typeof openOptions>[1]} */
    const point = ({ words, line, reason }) => {
      replay.board.arrows(planArrows(line, position, "hint"));
      setText(find("remark"), `${capital(words)}. ${reason}`);
    };
    openOptions(options, point, position.next?.move);
  }

  /** @param {Place} [place] */
  const playFrom = (place) => attempt(async () => go((await replay.copy(place)).address));
  const ways = {
    retryAddress: `/?lesson=retry&of=${game.id}`,
    tryAgain: (/** @type {number} */ made) => playFrom({ made, way: [], along: 0 }),
    look(/** @type {number} */ made) {
      find("replay").scrollIntoView({ block: "nearest" });
      steer(() => replay.goTo(made));
    },
  };

  /**
   * @param {ReviewData} latest
   * @param {boolean} done
   */
  function showReview(latest, done) {
    const listed = (/** @type {ReviewData | null} */ it) =>
      JSON.stringify({ ...it, chances: 0, summary: 0, judged: 0, accuracy: 0 });
    const isNews = listed(latest) !== listed(review);
    review = latest;
    chart.show(latest);
    setText(find("chart-title"), latest.chances ? "Chance of winning" : "Cards on the foundations");
    find("no-chances").hidden = latest.chances !== null;
    for (const part of ["legend", "points"]) find(part).hidden = latest.chances === null;
    if (isNews) {
      const focused = document.activeElement?.closest("#notes [aria-label]")?.ariaLabel;
      find("notes").replaceChildren(...reviewNotes(latest, ways));
      [...find("notes").querySelectorAll("button")].find(({ ariaLabel }) => ariaLabel === focused)?.focus();
    }
    if (shown) annotate(...shown);
    if (!done) return setText(find("summary"), "Looking at your moves…");
    setText(find("summary"), latest.summary);
    find("summary").classList.remove("working");
    find("accuracy").hidden = latest.accuracy === null;
    setText(find("accuracy-figure"), String(latest.accuracy));
    const worst = latest.costliest[0] ?? latest.lost_at;
    if (worst && !hasSteered) steer(() => replay.goTo(worst - 1));
  }

  for (const [name, picture, by] of STEPS) {
    const onclick = () => steer(() => replay.step(by));
    find("steps").append(
      el("button", { type: "button", class: "button", "aria-label": name, title: name, onclick }, icon(picture)),
    );
  }
  find("try-here").addEventListener("click", () => playFrom());
  find("analyse").addEventListener("click", () => steer(analyse));
  betterButton.addEventListener("click", () => steer(toggleBetterWay));
  slider.addEventListener("input", () => steer(() => replay.goTo(Number(slider.value))));
  const onKey = (/** @type {KeyboardEvent} */ { key, target, altKey, ctrlKey, metaKey }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const isOurs = target !== slider && !(altKey || ctrlKey || metaKey) && !document.querySelector("dialog[open]");
    if (by && isOurs) steer(() => replay.step(by));
  };
  document.addEventListener("keydown", onKey, { signal });

  const { title, house_rule_words: houseRules, packs } = game.rules;
  const deal = game.deal ? `deal ${game.deal}` : "your position";
  setText(find("subject"), capital([title, deal, ...houseRules, counted(game.moves, "move")].join(" · ")));
  slider.max = String(game.moves);
  chart.cards = 52 * packs;
  find("review").hidden = false;
  await replay.goTo(0);
  attempt(() => followReview(host, id, { onNews: showReview }));
}
