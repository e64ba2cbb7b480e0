/** One lesson: a few tasks on a live board. All that it needs was worked out by the build. */

import { Attempt } from "../../game/learn/attempt.js";
import { finishLesson } from "../../game/learn/progress.js";
import { loadData, loadMarkup } from "../assets.js";
import { BoardView } from "../board/view.js";
import { element, find, findAll, onActions, setAttribute, setShown, setText } from "../dom.js";
import { feel } from "../feel.js";
import { announce } from "../messages.js";
import { lightsOn, placeName } from "../words.js";
import { allWordsOf, ringsOf, sceneOf, wordsOf } from "./telling.js";

/** @typedef {import("../../game/learn/attempt.js").Task} Task */
/** @typedef {{key: string, title: string, tasks: Task[]}} Lesson */

/**
 * @param {import("../router.js").Visit} visit
 * @returns {Promise<boolean>} Whether there is such a lesson.
 */
export async function openLesson({ app, query, show }) {
  const [markup, course] = await Promise.all([loadMarkup("lesson"), loadData("lessons")]);
  /** @type {Lesson[]} */
  const lessons = course.lessons;
  const lesson = lessons.find(({ key }) => key === query.get("lesson"));
  if (!lesson) return false;
  const { key, title, tasks } = lesson;
  const following = lessons[lessons.indexOf(lesson) + 1];
  const root = show(markup);
  const words = find(root, ".lesson-words p");
  const next = find(root, '[data-action="next"]');
  const view = new BoardView(find(root, ".board-frame"), {
    onPress: press,
    reach: (button) => attempt.reach(button),
  });
  let part = 0;
  /** @type {Attempt} */
  let attempt;

  function drawPips() {
    const pips = find(root, ".pips");
    const done = part + (attempt.beat ? 0 : 1);
    pips.replaceChildren(
      ...tasks.map((_, at) => element("span", at < done ? { class: "done" } : {})),
    );
    setAttribute(pips, "aria-label", `Part ${part + 1} of ${tasks.length}`);
  }

  function drawActions() {
    const { beat } = attempt;
    const asks = beat?.solvable !== undefined;
    const onward = following ? "Next lesson" : "All lessons";
    setText(next, part + 1 < tasks.length ? "Continue" : onward);
    setShown(next, !beat, view);
    for (const answer of findAll(root, '[data-action="answer"]')) {
      setShown(answer, asks, beat ? view : next);
    }
    setShown(find(root, '[data-action="hint"]'), Boolean(beat?.presses), view);
  }

  /** @param {string} [told] What has just happened. */
  function draw(told = "") {
    const { beat, hinted } = attempt;
    const said = wordsOf(attempt);
    const isNews = said !== words.textContent || !told;
    const [ring] = ringsOf(attempt);
    view.show(sceneOf(attempt));
    setText(words, said);
    setAttribute(words, "data-praise", beat ? null : "");
    for (const row of findAll(root, "[data-bottom]")) {
      const picked = row.dataset.bottom === beat?.bottom && (beat?.ringed || hinted);
      setAttribute(row, "aria-current", picked ? "true" : null);
    }
    drawPips();
    drawActions();
    if (ring !== undefined) view.setCursor(ring);
    const where = ring !== undefined && `Ringed: ${placeName(ring, view.columns)}.`;
    announce([told, isNews && said, where].filter(Boolean).join(" "));
  }

  function settle() {
    if (attempt.beat) return;
    if (part + 1 === tasks.length) finishLesson(app.saves, key);
    if (attempt.task.clears) view.celebrate();
    next.focus({ preventScroll: true });
  }

  /** @param {number} button */
  function press(button) {
    const lights = attempt.reach(button);
    if (lights.length === 0) return;
    attempt.press(button);
    draw(`${lightsOn(attempt.board)}.`);
    view.ripple(button, lights);
    feel(app, attempt.beat ? (attempt.board.cells[button] ? "on" : "off") : "win");
    settle();
  }

  function begin() {
    const task = /** @type {Task} */ (tasks[part]);
    attempt = new Attempt(task, course.puzzles);
    // Unseen copies of all it may say hold the height, so that the board never jumps.
    const spacers = allWordsOf(task).map((text) => element("span", { "data-text": text }));
    find(root, ".lesson-words").replaceChildren(words, ...spacers);
    setShown(find(root, ".chase-rows"), Boolean(task.table));
    draw();
  }

  onActions(root, {
    again: begin,
    hint() {
      attempt.hinted = true;
      draw();
    },
    answer(answer) {
      attempt.answer(answer === "yes");
      draw();
      settle();
    },
    next() {
      if (part + 1 === tasks.length) {
        location.hash = following ? `#/learn?lesson=${following.key}` : "#/learn";
        return;
      }
      part += 1;
      begin();
    },
  });
  setText(find(root, "h1"), title);
  document.title = `${title} · ${document.title}`;
  begin();
  return true;
}
