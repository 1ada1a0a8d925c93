/** What the build has asked the application already, to show while Python starts. */

import { loadJson } from "../shared/files.js";
import { t } from "../shared/words.js";
import { started } from "./engine.js";

/** @import {Host} from "../host/host.js" */

/** Their replies owe nothing to a player's games. */
const TIMELESS = ["preview", "describe_games"];

/**
 * Until Python is up, the rules, the strategy and the win rates get the answers that the build got.
 * @param {Host} host
 * @returns {Host}
 */
export function withPrepared(host) {
  /** @type {Promise<Record<string, any>> | undefined} */
  let answers;
  /** @type {Parameters<NonNullable<Host["onNotice"]>>[0]} */
  let show = () => {};
  let isUp = false;
  started.then(() => {
    isUp = true;
    show("welcome", null);
  });

  return {
    ...host,
    async call(name, request, options) {
      if (isUp || !TIMELESS.includes(name)) return host.call(name, request, options);
      answers ??= loadJson("prepared.json").catch(() => ({}));
      const answer = (await answers)[JSON.stringify([name, request])];
      options?.signal?.throwIfAborted();
      return answer ? structuredClone(answer) : host.call(name, request, options);
    },
    lastKnown(query) {
      const state = isUp ? null : (host.lastKnown?.(query) ?? null);
      if (state) document.documentElement.dataset.painted = "";
      if (state?.id === "") show("welcome", { text: t("start-welcome"), rank: "offer", closable: false });
      return state;
    },
    onNotice(listener) {
      show = listener;
      host.onNotice?.(listener);
    },
  };
}
