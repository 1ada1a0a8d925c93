/** The sheets of the course: the whole path, and one chapter. */

import { fromRoot } from "../../shared/addresses.js";
import { openSheet } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { actionButton } from "../../shared/notices.js";
import { rich, say, t } from "../../shared/words.js";

/** @import {ChapterState, Course} from "../../contract/types.js" */
/** @import {Guide} from "./course.js" */

/**
 * One line of a path: a disc that becomes a tick, a title, and a note.
 * @param {{title: string, isDone: boolean, isNext: boolean, note?: string, number?: number, run: () => unknown}} step
 */
function pathItem({ title, isDone, isNext, note = "", number, run }) {
  const disc = el("span", { class: "path-disc", "aria-hidden": "true" }, isDone ? icon("check") : number);
  const state = isDone ? t("course-done") : note || (isNext ? t("course-next") : "");
  const button = { type: "button", class: "button quiet", "aria-current": isNext && "step", onclick: run };
  return el("li", { class: isDone && "done" }, el("button", button, disc, title, " ", el("small", {}, state)));
}

/** @param {string} label @param {() => unknown} run */
function mainButton(label, run) {
  return Object.assign(actionButton({ label, run, primary: true }), { autofocus: true });
}

/**
 * @param {Guide} guide
 * @param {Course} course
 * @param {string} trouble why it is shown, if it was not asked for
 */
export function openChapters(guide, course, trouble) {
  const { chapters, done, next } = course;
  const steps = chapters.map((chapter, index) => {
    const count = chapter.parts.filter(({ name }) => done.includes(name)).length;
    return {
      title: say(chapter.title),
      number: index + 1,
      isDone: count === chapter.parts.length,
      isNext: chapter.id === next?.chapter,
      note: count ? t("course-count", { done: count, all: chapter.parts.length }) : "",
      run: () => (chapter.habit ? openChapter(guide, course, chapter) : guide.lesson(chapter.id)),
    };
  });
  const current = steps.find(({ isNext }) => isNext);
  const progress = t("course-progress", { done: steps.filter(({ isDone }) => isDone).length, chapters: steps.length });
  openSheet(
    t("course-title"),
    el(
      "div",
      { class: "course" },
      trouble && el("p", { class: "problem" }, trouble),
      current
        ? mainButton(t(done.length ? "course-continue" : "course-start", { title: current.title }), current.run)
        : el("p", {}, t("course-finished")),
      el("p", { class: "coach-note" }, progress),
      el("ol", { class: "path" }, ...steps.map(pathItem)),
      course.can_retry
        ? actionButton({ label: t("course-retry"), run: () => guide.retry(null) })
        : el("p", { class: "coach-note" }, t("course-retry-none")),
    ),
  );
}

/**
 * @param {Guide} guide
 * @param {Course} course
 * @param {ChapterState} chapter
 */
export function openChapter(guide, course, { id, title, habit, theme, parts }) {
  const next = parts.find(({ name }) => !course.done.includes(name));
  const steps = parts.map((part) => ({
    title: say(part.title),
    isDone: course.done.includes(part.name),
    isNext: part === next,
    run: () => guide.part(part, title),
  }));
  const label = t(next === parts[0] ? "course-begin-chapter" : "course-go-on");
  openSheet(
    say(title),
    el(
      "div",
      { class: "course" },
      el("p", {}, ...rich(`chapter-${id}-text`)),
      course.other_rules && el("p", { class: "coach-note" }, say(course.other_rules)),
      next && mainButton(label, () => guide.part(next, title)),
      el("ol", { class: "path" }, ...steps.map(pathItem)),
      el(
        "div",
        { class: "actions" },
        actionButton({ label: t("course-all-chapters"), run: () => openChapters(guide, course, "") }),
        theme && actionButton({ label: t("course-practise"), run: () => guide.puzzle(theme) }),
        habit && el("a", { href: fromRoot(`/strategy#${habit}`) }, t("course-strategy")),
      ),
    ),
  );
}
