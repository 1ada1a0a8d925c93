/**
 * Games under another path of this origin. Storage is keyed by path, and some hosts give each upload
 * a new one. They are offered and never taken unasked, as two sites may share an origin on purpose.
 */

import { mergeAll } from "../host/backups.js";
import { Failure } from "../host/host.js";
import { say, sayError, t } from "../shared/words.js";
import { ask, tell } from "./engine.js";
import { STORAGE_NAME } from "./release.js";
import { lastTold, noteTold } from "./told.js";

/** @import {Follower} from "../host/notices.js" */

const PREFIX = "diplomat ";

let isBringing = false;

async function otherNames() {
  const all = await Promise.resolve()
    .then(() => indexedDB.databases())
    .catch(() => []);
  return all.map(({ name = "" }) => name).filter((name) => name.startsWith(`${PREFIX}/`) && name !== STORAGE_NAME);
}

async function bringSome() {
  const { status, json } = await ask("bring_some", {});
  if (status !== 200) throw new Failure(sayError(JSON.parse(json)), status);
  return JSON.parse(json);
}

/**
 * @param {string[]} names
 * @param {Follower} show
 */
async function bring(names, show) {
  if (isBringing) return;
  isBringing = true;
  show("elsewhere", null);
  for (const name of names) {
    const onShare = (/** @type {number} */ share) =>
      show("bringing", { text: t("storage-bringing", { share }), closable: false, quiet: true });
    tell({ type: "bring", name });
    try {
      const text = (await mergeAll(bringSome, onShare)).map(say).join(" ");
      noteTold(name);
      show(name, { text, actions: [{ label: t("transfer-to-table"), href: "/", primary: true }] });
    } catch (error) {
      show(name, { text: /** @type {Error} */ (error).message, rank: "trouble" });
    }
  }
  show("bringing", null);
  isBringing = false;
}

/** @param {Follower} show */
export async function otherCopies(show) {
  return (await otherNames()).map((name) => ({ path: name.slice(PREFIX.length), bring: () => bring([name], show) }));
}

/** @param {Follower} show */
export async function offerOtherCopies(show) {
  const names = (await otherNames()).filter((name) => !lastTold(name));
  if (names.length === 0) return;
  show("elsewhere", {
    text: t("storage-elsewhere"),
    actions: [{ label: t("storage-bring"), run: () => bring(names, show), primary: true }],
    onDismiss: () => names.forEach(noteTold),
  });
}
