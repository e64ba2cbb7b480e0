/** The Learn page: lessons, the chase table and questions. With `?lesson=`, that lesson. */

import { finishedLessons, LESSONS_KEY } from "../../game/learn/progress.js";
import { loadData, loadMarkup } from "../assets.js";
import { find, findAll, setShown, setText } from "../dom.js";
import { startChaseTable } from "./chase-table.js";
import { openLesson } from "./lesson.js";

/** @param {import("../router.js").Visit} visit */
export async function open(visit) {
  const { app, query, signal, show } = visit;
  if (query.has("lesson") && (await openLesson(visit))) return;
  const [markup, lookUps] = await Promise.all([loadMarkup("learn"), loadData("chase")]);
  const root = show(markup);

  function drawProgress() {
    const finished = finishedLessons(app.saves);
    const links = findAll(root, "[data-lesson]");
    const open = links.filter((link) => !finished.includes(link.dataset.lesson ?? ""));
    for (const link of links) {
      setShown(find(link, ".lesson-finished"), !open.includes(link));
      setShown(find(link, ".lesson-next"), link === open[0]);
    }
    const done = links.length - open.length;
    setText(find(root, "[data-progress]"), `${done} of ${links.length} lessons finished`);
  }

  app.saves.watch((key) => key === LESSONS_KEY && drawProgress(), signal);
  drawProgress();
  startChaseTable(find(root, ".chase"), lookUps);
}
