"""Teaching: the chasing method with its table, and the review of a game.

A press changes just one light of the row above it. So, once the top row is left alone, each row
can be put out in only one way: press below its lit lights. That chase ends in a bottom row which
no press below the top row alters, and to which each top press adds a fixed row of its own. A board
is solved by top presses whose rows add up to its bottom row, and a chase; with no such presses it
has no solution. Finding them is itself a puzzle, one row high.
"""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import Literal, NamedTuple

from lightsout.errors import PuzzleError
from lightsout.puzzle import HOLE, Board, Puzzle, is_whole_number
from lightsout.result import flatten
from lightsout.rules import CROSS, RULES
from lightsout.shape import shape_of
from lightsout.solving import TIME_LIMIT, solving
from lightsout.watch import Watch
from lightsout.work import Work, finish

LONGEST_SIDE = 30
MOST_MOVES = 10_000
_LONGEST_WHOLE_TABLE = 7

Reason = Literal["start", "along", "down", "top", "again"]
"""A chase starts, goes along a row or down to the next; the table picks; a second chase starts."""


class Step(NamedTuple):
    """A press of the method, why it is made, and the lights that call for it."""

    press: int
    reason: Reason
    lights: list[int]


class Route(NamedTuple):
    """The method's presses for a board, and the row of the chase table that it uses."""

    steps: list[Step]
    bottom: str
    top: str


class ChaseTable(NamedTuple):
    """Top rows by bottom row: all that can be solved, and those to show.

    If `by_light`, the rows shown have one bottom light each, and combine to give the others.
    """

    tops: dict[str, str]
    shown: dict[str, str]
    by_light: bool


class Review(NamedTuple):
    """The presses needed at the start and after each move, and for each move one that helps."""

    needed: list[int]
    helpful: list[int | None]
    proven: bool


def dark(height: int, width: int) -> Board:
    return Board(height, width, "0" * height * width)


def lit(cells: str) -> list[int]:
    return [cell for cell, state in enumerate(cells) if state == "1"]


def after(board: Board, presses: Iterable[int]) -> Board:
    """A flat two-state board after presses under the cross rule."""
    height, width, _ = board
    on = set(lit(board.cells))
    for cell in presses:
        beside = [cell + step for step in (-1, 1) if 0 <= cell % width + step < width]
        on ^= {cell, cell - width, cell + width, *beside}
    return Board(height, width, "".join("01"[cell in on] for cell in range(height * width)))


def chase(board: Board) -> list[list[int]]:
    """The presses that put out all but the bottom row: a list for each row that has any."""
    width = board.width
    rows = []
    for start in range(0, len(board.cells) - width, width):
        if presses := [start + width + at for at in lit(board.cells[start : start + width])]:
            rows.append(presses)
            board = after(board, presses)
    return rows


def chased(board: Board) -> Board:
    return after(board, (press for row in chase(board) for press in row))


def bottom_row(board: Board) -> str:
    """What a chase leaves lit."""
    return chased(board).cells[-board.width :]


def looking_up(height: int, bottom: str, watch: Watch) -> Work[str | None]:
    """The fewest top presses that clear a bottom row, or None if it has no solution."""
    width = len(bottom)
    blank = dark(height, width)
    buttons = []
    for column in range(width):
        buttons.append(tuple(lit(bottom_row(after(blank, [column])))))
        yield
    # Ties go to the left, as in the tables that players already know.
    leftmost = [1] + [0] * (width - 1)
    puzzle = Puzzle(Board(1, width, bottom), buttons=tuple(buttons))
    result = yield from solving(puzzle, watch, leftmost)
    return None if result.presses is None else "".join(map(str, flatten(result.presses)))


def chase_table(size: int) -> ChaseTable:
    bottoms = {bottom_row(board) for board in _top_rows_pressed(size).values()}
    found = {row: finish(looking_up(size, row, Watch(TIME_LIMIT))) for row in sorted(bottoms)}
    tops = {bottom: top for bottom, top in found.items() if top is not None}
    rows = [bottom for bottom in tops if "1" in bottom]
    by_light = len(rows) > _LONGEST_WHOLE_TABLE and len(tops) == 2**size
    if by_light:
        rows = [bottom for bottom in reversed(rows) if bottom.count("1") == 1]
    else:
        rows.sort(key=lambda bottom: (tops[bottom].count("1"), lit(tops[bottom])))
    return ChaseTable(tops, {bottom: tops[bottom] for bottom in rows}, by_light)


def quiet_patterns(size: int) -> list[list[int]]:
    """The presses of every quiet pattern but the empty one, shortest first."""
    patterns = [
        lit(top) + [press for row in chase(board) for press in row]
        for top, board in _top_rows_pressed(size).items()
        if "1" in top and "1" not in bottom_row(board)
    ]
    return sorted(patterns, key=lambda presses: (len(presses), presses))


def guiding(puzzle: Puzzle, watch: Watch) -> Work[Route]:
    """Chase, look the bottom row up, press the top row, and chase again."""
    _check_chasable(puzzle)
    board = puzzle.board
    bottom = bottom_row(board)
    top = yield from looking_up(board.height, bottom, watch)
    if top is None:
        raise PuzzleError("this board can’t be solved")
    leftovers = lit(chased(board).cells)
    steps = [
        *_chase_steps(board, "start"),
        *(Step(press, "top", leftovers) for press in lit(top)),
        *_chase_steps(after(chased(board), lit(top)), "again"),
    ]
    return Route(steps, bottom, top)


def reviewing(puzzle: Puzzle, moves: Sequence[int], watch: Watch) -> Work[Review]:
    """Solve the board as it stood after each move. A press of a plan leaves a plan."""
    if len(moves) > MOST_MOVES:
        raise PuzzleError(f"a review takes games of up to {MOST_MOVES:,} moves")
    if max(puzzle.board.height, puzzle.board.width) > LONGEST_SIDE:
        raise PuzzleError(f"a review takes boards of up to {LONGEST_SIDE}×{LONGEST_SIDE}")
    size = len(puzzle.buttons or puzzle.board.cells)
    if not all(is_whole_number(move) and 0 <= move < size for move in moves):
        raise PuzzleError(f"each move must be a button’s number, from 0 to {size - 1}")
    shape = yield from shape_of(puzzle)
    start = shape.pack(puzzle.board)
    made = [0] * size
    plan, proven = yield from _planning(puzzle, watch, None)
    needed, helpful = [sum(plan)], []
    for move in moves:
        helpful.append(next((button for button, times in enumerate(plan) if times), None))
        made[move] += 1
        planned = plan[move] > 0
        plan[move] = (plan[move] - 1) % puzzle.states
        if not planned:
            lights = shape.system.lights.add(start, shape.system.effect(shape.pack_presses(made)))
            now = puzzle._replace(board=shape.board(lights))
            plan, shortest = yield from _planning(now, watch, plan)
            proven &= shortest
        needed.append(sum(plan))
        yield
    return Review(needed, helpful, proven)


def _planning(puzzle: Puzzle, watch: Watch, near: list[int] | None) -> Work[tuple[list[int], bool]]:
    result = yield from solving(puzzle, watch, near)
    if result.presses is None:
        raise PuzzleError("this board can’t be solved")
    return flatten(result.presses), bool(result.shortest)


def _top_rows_pressed(size: int) -> dict[str, Board]:
    tops = map("".join, product("01", repeat=size))
    return {top: after(dark(size, size), lit(top)) for top in tops}


def _chase_steps(board: Board, reason: Reason) -> list[Step]:
    steps = []
    for row in chase(board):
        for press in row:
            steps.append(Step(press, reason, [press - board.width]))
            reason = "along"
        reason = "down"
    return steps


def _check_chasable(puzzle: Puzzle) -> None:
    board, rule, goal, states, wrap, buttons = puzzle
    flat = not wrap and HOLE not in board.cells
    if not (flat and RULES[rule] is CROSS and buttons is None and (goal, states) == ("off", 2)):
        raise PuzzleError("chasing needs a flat board of two states, the cross rule and goal off")
    if max(board.height, board.width) > LONGEST_SIDE:
        raise PuzzleError(f"the guide takes boards of up to {LONGEST_SIDE}×{LONGEST_SIDE}")
