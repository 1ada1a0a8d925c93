/** Following a review as the server works on it. */

import { api } from "../shared/api.js";
import { ready } from "./asking.js";

/** @import {Review} from "./review-types.js" */

const LOOK_MS = 150;

/**
 * @param {string} id
 * @param {{onWait: () => void, onNews?: (review: Review, done: boolean) => void}} listeners
 */
export async function followReview(id, { onWait, onNews }) {
  await ready(onWait);
  for (let first = true, done = false; !done; first = false) {
    if (!first) await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    const reply = await api("POST", `/api/games/${encodeURIComponent(id)}/review?first=${first}`);
    done = reply.done;
    if (reply.review) onNews?.(reply.review, done);
  }
}
