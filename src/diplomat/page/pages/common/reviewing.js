/** Following a review as the server works on it. */

/** @import {ReviewData} from "../../contract/types.js" */

const LOOK_MS = 150;

/**
 * @param {import("../../host/host.js").Host} host
 * @param {string} id
 * @param {{onNews?: (review: ReviewData, done: boolean) => void}} [listeners]
 */
export async function followReview(host, id, { onNews } = {}) {
  for (let first = true, done = false; !done; first = false) {
    if (!first) await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    const reply = await host.call("review", { game_id: id, first });
    done = reply.done;
    if (reply.review) onNews?.(reply.review, done);
  }
}
