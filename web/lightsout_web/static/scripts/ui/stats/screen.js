/** Overall totals, recent games, and a table for each size. */

import { countedGames, statsOf, totalStars } from "../../game/stats.js";
import { loadMarkup } from "../assets.js";
import { element, find, findAll, onActions, setChosen, setShown, setText } from "../dom.js";
import { clockTime } from "../words.js";
import { drawRecentGames } from "./chart.js";

/** @typedef {import("../../game/stats.js").Stats} Stats */
/** @typedef {import("../../game/rows.js").Row} Row */

const NOTHING = "–";

/** @type {Record<string, (stats: Stats) => (Node | string)[]>} */
const FIGURES = {
  played: ({ played }) => [String(played)],
  won: ({ won }) => [String(won)],
  rate: ({ played, won }) => [played ? `${Math.floor((100 * won) / played)}%` : NOTHING],
  "at-par": ({ atPar }) => [String(atPar)],
  streak: ({ streak }) => [String(streak)],
  "best-streak": ({ bestStreak }) => [String(bestStreak)],
  fewest: ({ fewestMoves: row }) =>
    row ? [`${row.moves} `, element("small", {}, `par ${row.par}`)] : [NOTHING],
  "best-time": ({ bestTime }) => [bestTime ? clockTime(bestTime.ms) : NOTHING],
};

/**
 * @param {HTMLElement[]} cells Each names its figure in `data-figure`.
 * @param {Row[]} rows
 */
function fill(cells, rows) {
  const stats = statsOf(rows);
  for (const cell of cells) {
    cell.replaceChildren(...(FIGURES[cell.dataset.figure ?? ""]?.(stats) ?? []));
  }
}

/** @param {import("../router.js").Visit} visit */
export async function open({ app, signal, show }) {
  const [markup, firstRows] = await Promise.all([loadMarkup("stats"), app.ledger.rows()]);
  const root = show(markup);
  let rows = countedGames(firstRows);
  let stars = totalStars(firstRows);
  const lastFree = rows.findLast((row) => row.kind === "free");
  let group = lastFree?.size ?? "5x5";

  function drawTable() {
    setChosen(root, "group", group);
    const isSize = /^\d/.test(group);
    const games = rows.filter((row) =>
      isSize ? row.kind === "free" && row.size === group : row.kind === group,
    );
    for (const heading of findAll(root, "thead [data-difficulty]")) {
      const { difficulty } = heading.dataset;
      const column = findAll(root, `[data-difficulty="${difficulty}"]`);
      for (const cell of column) cell.hidden = !isSize && difficulty !== "";
      fill(column.slice(1), difficulty ? games.filter((r) => r.difficulty === difficulty) : games);
    }
  }

  function draw() {
    fill(findAll(root, ".totals [data-figure]"), rows);
    setText(find(root, "[data-star-total]"), stars);
    const wins = rows.filter((row) => row.status === "won");
    setShown(find(root, ".no-wins"), wins.length === 0);
    setShown(find(root, ".recent"), wins.length > 0);
    drawRecentGames(find(root, ".recent ol"), wins);
    drawTable();
  }

  onActions(root, {
    group(value) {
      group = value;
      drawTable();
    },
  });
  app.ledger.subscribe(async () => {
    const all = await app.ledger.rows();
    [rows, stars] = [countedGames(all), totalStars(all)];
    draw();
  }, signal);
  draw();
}
