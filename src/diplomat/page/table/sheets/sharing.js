/** Passing a deal on: its link, or a challenge that also holds the player's result. */

import { Failure } from "../../host/host.js";
import { fromRoot } from "../../shared/addresses.js";
import { openSheet } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { actionButton } from "../../shared/notices.js";
import { say, t } from "../../shared/words.js";
import { summary } from "../endings/results.js";

/** @import {GameState, Invitation} from "../../contract/types.js" */

const LONGEST_NAME = 30;

/**
 * A page that is not served over HTTPS has no clipboard, and a browser may refuse it.
 * @param {string} text
 */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {HTMLElement} problem shows the reason if the step fails
 * @param {() => Promise<unknown>} step
 */
async function attempt(problem, step) {
  try {
    await step();
    problem.textContent = "";
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    problem.textContent = error.message;
  }
}

/** @param {import("../parts.js").Parts} parts */
export function createSharing({ host, settings, queue, messages, session }) {
  const site = host.isPrivate ? "" : location.origin + fromRoot("/");
  settings.define({ playerName: "", siteAddress: "" });

  /**
   * Where links should lead, for a host that has no public address of its own.
   * @param {() => unknown} onSaved
   */
  function siteForm(onSaved) {
    const attributes = { inputmode: "url", autocapitalize: "off", placeholder: "example.org/diplomat" };
    const address = el("input", { ...attributes, value: settings.get("siteAddress") });
    const problem = el("p", { class: "problem", role: "alert" });
    const onsubmit = (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      attempt(problem, async () => {
        const siteAddress = address.value.trim();
        await host.call("change_settings", { changes: { siteAddress } });
        settings.set("siteAddress", siteAddress);
        onSaved();
      });
    };
    return el(
      "details",
      {},
      el("summary", {}, t("share-site")),
      el("p", { class: "aside" }, t("share-site-about")),
      el(
        "form",
        { class: "inline-form", onsubmit },
        el("label", { class: "field" }, t("share-site-address"), address),
        el("button", { class: "button" }, t("share-site-save")),
      ),
      problem,
    );
  }

  /**
   * @param {GameState} game
   * @param {boolean} result whether the player's result goes with the deal
   */
  function openInvitation(game, result) {
    const name = el("input", { maxlength: LONGEST_NAME, autocomplete: "nickname", value: settings.get("playerName") });
    const message = el("textarea", { readonly: true, rows: 5 });
    const problem = el("p", { class: "problem", role: "alert" });
    const status = el("span", { role: "status" });
    const ownSite = siteForm(write);
    let written = Promise.resolve();

    function write() {
      status.textContent = "";
      written = written.then(() =>
        attempt(problem, async () => {
          const { text, link } = await host.call("share", { game_id: game.id, result, name: name.value, site });
          message.value = say(text);
          ownSite.hidden = link !== null && !settings.get("siteAddress");
        }),
      );
    }

    async function copyMessage() {
      await written;
      if (!message.value) return;
      const isCopied = await copy(message.value);
      if (!isCopied) message.select();
      status.textContent = t(isCopied ? "share-copied" : "share-selected");
    }

    async function share() {
      await written;
      if (!message.value) return;
      await navigator
        .share({ text: message.value })
        .catch((error) => (error.name === "AbortError" ? undefined : copyMessage()));
    }

    name.addEventListener("input", write);
    name.addEventListener("change", () => settings.set("playerName", name.value));
    ownSite.hidden = true;
    write();
    const canShare = "share" in navigator;
    const about = result
      ? t("share-challenge-about", { result: summary(game, true, game.result?.moves) })
      : t("share-deal-about");
    openSheet(
      t(result ? "share-challenge-title" : "share-deal-title"),
      el(
        "div",
        { class: "stack" },
        el("p", { class: "aside" }, about),
        result && el("label", { class: "field" }, t("share-name"), name),
        el("div", {}, el("label", { class: "field" }, t("share-message"), message), problem),
        el(
          "div",
          { class: "actions" },
          canShare && actionButton({ label: t("share-send"), run: share, primary: true }),
          actionButton({ label: t("share-copy"), run: copyMessage, primary: !canShare }),
          status,
        ),
        ownSite,
      ),
    );
  }

  /** @param {(game: GameState) => unknown} pass runs once the moves before it are saved */
  function withDeal(pass) {
    queue.enqueue(() => {
      if (session.state?.deal) pass(session.state);
      else messages.say(t("share-no-number"));
    });
  }

  /** @param {GameState} game */
  async function copyLinkOf(game) {
    /** @type {Partial<Invitation>} */
    const { link } = await host.call("share", { game_id: game.id, result: false, site }).catch(() => ({}));
    if (link && (await copy(link))) messages.say(t("share-link-copied", { deal: game.deal ?? "" }), { tone: "good" });
    else openInvitation(game, false);
  }

  return {
    copyLink: () => withDeal(copyLinkOf),
    challenge: () => withDeal((game) => openInvitation(game, true)),
  };
}
