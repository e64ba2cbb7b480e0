"""The one reader of boards, for the library, the command and the app."""

from typing import NamedTuple

from lightsout.errors import PuzzleError
from lightsout.puzzle import Board, Buttons


class Entry(NamedTuple):
    """One puzzle as a text gives it."""

    name: str | None
    board: Board
    goal: Board | None
    buttons: Buttons | None


def read_canonical(text: str) -> Board:
    rows = text.replace("/", " ").split()
    cells = "".join(rows)
    if not rows or cells.strip("012345678_") or len(set(map(len, rows))) > 1:
        raise PuzzleError("A board is rows of equal length, one digit a cell, like 110/100.")
    return Board(len(rows), len(rows[0]), cells)


def read_entries(source: str | bytes, *, lit: str | None = None, states: int = 2) -> list[Entry]:
    text = source.decode(errors="replace") if isinstance(source, bytes) else source
    return [Entry(None, read_canonical(text), None, None)]


def read_one(source: str | bytes, *, lit: str | None = None, states: int = 2) -> Entry:
    return read_entries(source, lit=lit, states=states)[0]


def read_buttons(text: str) -> Buttons:
    try:
        return tuple(tuple(map(int, b.split("."))) if b else () for b in text.split(","))
    except ValueError:
        raise PuzzleError("Buttons are written like 0.1.5,1.2.") from None


def preview(
    source: str | bytes, *, lit: str | None = None, states: int | None = None
) -> dict[str, object]:
    board = read_one(source).board
    needed = max(2, int(max(board.cells.replace("_", "0"))) + 1)
    puzzle = {"name": None, "board": str(board), "goal": None, "buttons": None}
    return {"puzzles": [{**puzzle, "states": states or needed}], "symbols": None, "ambiguous": False}
