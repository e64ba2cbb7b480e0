"""The equations of a puzzle: which presses make which change to the lights.

Each button gives a row: its effect on the lights, then a 1 in a column of its own. Any combination
of rows is thus a change followed by presses that make it. After elimination, the rows whose change
is 0 are the quiet patterns, and reducing a wanted change to 0 collects the presses for it.
"""

from lightsout.algebra.echelon import Echelon, combinations, eliminate, span_size
from lightsout.algebra.vectors import Vector, Vectors, vectors
from lightsout.work import Pace, Work

FEW_SOLUTIONS = 256


class System:
    def __init__(
        self, lights: Vectors, buttons: Vectors, effects: list[Vector], echelon: Echelon
    ) -> None:
        self.lights = lights
        self.buttons = buttons
        self.effects = effects
        self._echelon = echelon
        self._shift = buttons.size * buttons.lane
        self.quiet = [row for row in echelon.rows() if row.bit_length() <= self._shift]
        self.solutions = span_size(buttons, self.quiet)
        self.all_quiet = (
            list(combinations(buttons, self.quiet)) if self.solutions <= FEW_SOLUTIONS else None
        )

    def presses_undoing(self, change: Vector) -> Vector | None:
        """Some presses whose effect, added to `change`, is 0."""
        rest = self._echelon.reduce(change << self._shift)
        return None if rest >> self._shift else rest

    def effect(self, presses: Vector) -> Vector:
        return self.lights.combine(self.effects, self.buttons.entries(presses))


def build_system(lights: Vectors, effects: list[Vector]) -> Work[System]:
    buttons = vectors(len(effects), lights.states)
    shift = buttons.size * buttons.lane
    # Last button first: on a grid most rows then bring a new pivot, and elimination is a chase.
    rows = (
        effects[button] << shift | buttons.unit(button) for button in reversed(range(buttons.size))
    )
    echelon = yield from eliminate(vectors(lights.size + buttons.size, lights.states), rows)
    return System(lights, buttons, effects, echelon)


def transpose(space: Vectors, rows: list[Vector]) -> Work[list[Vector]]:
    """The columns of the matrix with these rows, as vectors of one entry a row."""
    columns = [0] * space.size
    pace = Pace()
    for start in range(0, len(rows), 256):
        band = rows[start : start + 256]
        text = "".join(map(space.digits, band))
        part = vectors(len(band), space.states)
        shift = part.size * part.lane
        for index, above in enumerate(columns):
            columns[index] = above << shift | part.pack(text[index :: space.size])
            if pace.spend(1 + len(band) / 100):
                yield
    return columns
