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
    if (notice) standing.set(id, { ...notice, onDismiss: () => post(id, null) });
    else standing.delete(id);
    for (const follower of followers) follower(id, standing.get(id) ?? null);
  }

  host.onNotice?.(post);
  return {
    post,
    /**
     * @param {Follower} follower
     * @param {AbortSignal} [until]
     */
    follow(follower, until) {
      for (const [id, notice] of standing) follower(id, notice);
      followers.add(follower);
      until?.addEventListener("abort", () => followers.delete(follower));
    },
  };
}
