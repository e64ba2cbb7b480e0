"""What a puzzle is: a board, the buttons that change it, a number of states and a goal."""

from typing import NamedTuple

HOLE = "_"

Buttons = tuple[tuple[int, ...], ...]
"""The lights that each button advances, numbered from 0 row by row, holes included."""


class Board(NamedTuple):
    """The state of every light: one digit a cell, or HOLE, row by row."""

    height: int
    width: int
    cells: str

    def __str__(self) -> str:
        starts = range(0, len(self.cells), self.width)
        return "/".join(self.cells[start : start + self.width] for start in starts)


class Puzzle(NamedTuple):
    """A board and the terms on which it is played. `buttons` replaces `rule` and `wrap`."""

    board: Board
    rule: str = "cross"
    goal: str | Board = "off"
    states: int = 2
    wrap: bool = False
    buttons: Buttons | None = None
