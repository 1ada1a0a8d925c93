/** The board of a review. It steps through the game, or through a better way from one of its positions. */

import { Board } from "../../board/board.js";
import { automaticLayout } from "../../board/layout.js";
import { Failure } from "../../host/host.js";
import { callPiles, t } from "../../shared/words.js";

/** @import {PastPosition, StageData} from "../../contract/types.js" */
/** @import {Message} from "../../shared/words.js" */
/** @typedef {{move: string, words: Message, reason: Message}} Step */
/** @typedef {{made: number, way: Step[], along: number}} Place so many moves of the game, then so many of a better way */

/** The table's bars take about this much of the window's height. */
const TABLE_BARS = 110;
/** Cards start with room for rows this much longer than those dealt, and shrink if one outgrows that. */
const USUAL_GROWTH = 8;

/**
 * @param {import("../common/page.js").Page} page
 * @param {string} id a game's, or one of its lines'
 * @param {PastPosition} game at its start
 * @param {(place: Place, position: PastPosition) => void} onShown
 * @param {() => void} onNewLayout
 */
export function createReplay({ host, settings, find, signal }, id, game, onShown, onNewLayout) {
  const board = new Board(find("board"), {
    label: t("review-board"),
    snug: false,
    mirrored: settings.get("mirrored"),
    largeIndices: settings.get("largeIndices"),
  });
  const layOutAsAtTable = () => {
    const automatic = automaticLayout(game.rules.piles, innerWidth, innerHeight - TABLE_BARS);
    const layout = settings.get("layout") === "auto" ? automatic : settings.get("layout");
    board.configure({ layout });
    callPiles(game.rules.pile_word, layout === "columns");
    return layout;
  };
  let layout = layOutAsAtTable();
  const onResize = () => {
    const before = layout;
    layout = layOutAsAtTable();
    if (layout !== before) onNewLayout();
  };
  addEventListener("resize", onResize, { signal });

  /** @type {Place} */
  let wanted = { made: 0, way: [], along: 0 };
  /** @type {Place | null} */
  let shown = null;
  let fetching = false;
  let longest = game.rules.depth + USUAL_GROWTH;

  const otherMoves = (/** @type {Place} */ { way, along }) => way.slice(0, along).map(({ move }) => move);
  const positionAt = (/** @type {Place} */ place) =>
    host.call("position_after", { game_id: id, made: place.made, instead: otherMoves(place).join(" ") });

  /** @param {Place} place only the latest is fetched, however fast the slider moves */
  async function show(place) {
    wanted = place;
    if (fetching) return;
    fetching = true;
    try {
      while (shown !== wanted) {
        const next = wanted;
        const position = await positionAt(next);
        const animate = shown !== null && Math.abs(next.made + next.along - shown.made - shown.along) === 1;
        longest = Math.max(longest, ...position.tableau.map((cards) => cards.length));
        const rules = { ...position.rules, longest_pile: Math.min(longest, position.rules.longest_pile) };
        board.show({ ...position, rules }, { animate });
        shown = next;
        onShown(next, position);
      }
    } finally {
      fetching = false;
    }
  }

  /** @param {number} made */
  const goTo = (made) => show({ made: Math.min(Math.max(made, 0), game.moves), way: [], along: 0 });

  return {
    board,
    goTo,
    get place() {
      return wanted;
    },

    /** @param {number} by moves forward or back, along a better way if one is on show */
    step(by) {
      const { made, way, along } = wanted;
      if (way.length === 0) return goTo(made + by);
      return along + by > 0 ? show({ made, way, along: Math.min(along + by, way.length) }) : goTo(made);
    },

    /**
     * @param {number} made
     * @param {StageData[]} stages a better way from there
     * @param {number} along
     */
    async follow(made, stages, along) {
      const from = wanted;
      const way = stages.flatMap(({ moves, words, reason }) =>
        moves.map((move, i) => ({ move, words: words[i], reason })),
      );
      // A move that turns a card would give the stock away.
      if (!way.at(-1)?.move.includes("-")) way.pop();
      try {
        await positionAt({ made, way, along: way.length });
      } catch (error) {
        if (!(error instanceof Failure) || error.status !== 400) throw error;
        way.pop();
      }
      if (wanted === from) await show({ made, way, along: Math.min(along, way.length) });
    },

    /** A practice game that stands as the board does. */
    copy: (place = wanted) => host.call("copy_game", { game_id: id, move: place.made, instead: otherMoves(place) }),
  };
}
