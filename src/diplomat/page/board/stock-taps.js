/** Drawing may be as quick as the player likes, but a run of taps must not go on into a redeal, or out of one. */

/** A tap this soon after another belongs to the same run. */
const RUN_MS = 800;
const DOUBLE_TAP_MS = 500;

export class StockTaps {
  #last = { time: Number.NEGATIVE_INFINITY, meant: "" };

  /**
   * @param {number} time
   * @param {boolean} hasCards
   * @param {boolean} isAsking whether the player is about to be asked which card the last tap turned
   * @returns {"draw" | "redeal" | "overrun" | "second half"}
   */
  read(time, hasCards, isAsking) {
    const [since, before] = [time - this.#last.time, this.#last.meant];
    const isDrawing = since < RUN_MS && (before === "draw" || before === "overrun");
    const isSecond = since < DOUBLE_TAP_MS && (before === "redeal" || (before === "draw" && isAsking));
    const meant = hasCards ? (isSecond ? "second half" : "draw") : isDrawing ? "overrun" : "redeal";
    this.#last = { time, meant };
    return meant;
  }
}
