/** Waiting for a review while the coach works on it. */

const LOOK_MS = 150;

/**
 * A review is help only once it is shown, and whoever shows it calls `note_help`.
 * @param {Pick<import("../../host/host.js").Host, "call">} host
 * @param {string} id a game's, or one of its lines'
 * @param {(share: number) => void} [onProgress]
 */
export async function wholeReview(host, id, onProgress) {
  for (let first = true; ; first = false) {
    const { review, progress, aids } = await host.call("review", { game_id: id, first });
    if (review) return { review, aids };
    onProgress?.(progress);
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
  }
}
