/** Notices that belong to no one page. Each page that comes up is told of those that still stand. */

/** @import {Notice} from "../shared/notices.js" */
/** @import {Host} from "./host.js" */
/** @typedef {ReturnType<typeof relayNotices>} Relay */
/** @typedef {(id: string, notice: Notice | null) => void} Follower */

/** @param {Host} host */
export function relayNotices(host) {
  /** @type {Map<string, Notice>} */
  const standing = new Map();
  /** @type {Set<Follower>} */
  const followers = new Set();

  /** @type {Follower} */
  function post(id, notice) {
    const onDismiss = () => {
      post(id, null);
      notice?.onDismiss?.();
    };
    if (notice) standing.set(id, { ...notice, onDismiss });
    else standing.delete(id);
    for (const follower of followers) follower(id, standing.get(id) ?? null);
  }

  host.onNotice?.(post);
  return {
    post,
    /**
     * @param {Follower} follower
     * @param {AbortSignal} [leaving] given by a page beside the table. Offers wait at the table, and follow nobody
     */
    follow(follower, leaving) {
      /** @type {Follower} */
      const tell = (id, notice) => follower(id, leaving && notice?.rank === "offer" ? null : notice);
      for (const [id, notice] of standing) tell(id, notice);
      followers.add(tell);
      leaving?.addEventListener("abort", () => followers.delete(tell));
    },
  };
}
