/** The map of levels, and the playing of one. */

import { isUnderWay, newGame, parOf } from "../game/game.js";
import { parseBoard } from "../game/puzzle.js";
import { emptySlots, slotsOf } from "../game/slots.js";
import { starsBySeries } from "../game/stats.js";
import { loadData, loadMarkup } from "./assets.js";
import { picture } from "./board/picture.js";
import { element, find, findAs, setAttribute, setText } from "./dom.js";
import { play, playMarkup } from "./play/screen.js";
import { counted } from "./words.js";

/** @typedef {import("./router.js").Visit} Visit */
/** @typedef {{number: number, puzzle: import("../game/puzzle.js").Puzzle, opening: number[]}} Level */
/** @typedef {{title: string, blurb: string, intro: string | null, levels: Level[]}} Chapter */

/** Begins the name of a level's slot, which is also that of its series. */
const LEVEL = "level-";

/** @param {Level | undefined} level Without one, the map. */
function addressOf(level) {
  return `#/play/levels${level ? `?level=${level.number}` : ""}`;
}

/** @param {Visit} visit */
export async function open(visit) {
  const { app, query } = visit;
  /** @type {[Chapter[], import("../game/rows.js").Row[]]} */
  const [chapters, rows] = await Promise.all([loadData("levels"), app.ledger.rows()]);
  const stars = starsBySeries(rows.filter((row) => row.kind === "level"));
  const levels = chapters.flatMap((chapter) => chapter.levels);
  const level = levels.find(({ number }) => String(number) === query.get("level"));
  // A finished level opens afresh the next time that it is chosen.
  const idle = slotsOf(app.saves, LEVEL).filter(({ game }) => game.result);
  emptySlots(
    app.saves,
    idle.filter(({ name }) => name !== LEVEL + level?.number),
  );
  const chapter = level && chapters.find((each) => each.levels.includes(level));
  if (chapter) playLevel(visit, chapter, level, levels[level.number], stars);
  else await showMap(visit, chapters, stars);
}

/**
 * @param {Visit} visit
 * @param {Chapter} chapter
 * @param {Level} level
 * @param {Level | undefined} following
 * @param {Map<string, number>} stars
 */
function playLevel({ app, signal, show }, chapter, level, following, stars) {
  const root = show(playMarkup());
  const series = LEVEL + level.number;
  const title = element("p", { class: "mode-title" }, `Level ${level.number} · ${chapter.title}`);
  find(root, ".mode-bar").replaceChildren(title);
  const mode = {
    slot: series,
    deal: () => newGame({ ...level, kind: "level", series, replay: stars.has(series) }),
    intro: chapter.intro ?? undefined,
    nextLabel: following ? "Next level" : "All levels",
    next: () => location.assign(addressOf(following)),
  };
  play(app, root, mode, signal);
}

/**
 * @param {Visit} visit
 * @param {Chapter[]} chapters
 * @param {Map<string, number>} stars
 */
async function showMap({ app, show }, chapters, stars) {
  const root = show(await loadMarkup("levels"));
  /** @param {string} name */
  const copyOf = (name) =>
    find(document.importNode(findAs(HTMLTemplateElement, root, name).content, true), "*");
  /** @param {Level} level */
  const starsOn = (level) => stars.get(LEVEL + level.number) ?? 0;
  /** @param {Level[]} levels */
  const tally = (levels) =>
    `${levels.reduce((sum, level) => sum + starsOn(level), 0)} of ${3 * levels.length}`;

  const all = chapters.flatMap((chapter) => chapter.levels);
  const begun = slotsOf(app.saves, LEVEL).find(({ game }) => isUnderWay(game));
  const upNext =
    all.find(({ number }) => LEVEL + number === begun?.name) ?? all.find((l) => starsOn(l) === 0);

  /** @param {Level} level */
  function tileOf(level) {
    const tile = copyOf("#level");
    const link = findAs(HTMLAnchorElement, tile, "a");
    link.href = addressOf(level);
    link.setAttribute(
      "aria-label",
      `Level ${level.number}, par ${parOf(level)}, ${counted(starsOn(level), "star")}`,
    );
    link.toggleAttribute("data-up-next", level === upNext);
    link.prepend(picture(parseBoard(level.puzzle.board), "Board"));
    setText(find(tile, ".level-number"), level.number);
    setAttribute(find(tile, ".stars"), "data-stars", starsOn(level));
    return tile;
  }

  for (const { title, blurb, levels } of chapters) {
    const section = copyOf("#chapter");
    setText(find(section, "h2"), title);
    setText(find(section, ".chapter-blurb"), blurb);
    setText(find(section, ".chapter-tally"), tally(levels));
    find(section, "ol").append(...levels.map(tileOf));
    find(root, ".levels").append(section);
  }
  setText(find(root, "[data-star-total]"), tally(all));
  const resume = findAs(HTMLAnchorElement, root, ".resume");
  resume.hidden = !upNext;
  resume.href = addressOf(upNext);
  setText(resume, `${begun ? "Continue" : "Play"} level ${upNext?.number}`);
}
