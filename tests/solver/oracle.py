"""Slow, plain answers to check the engine against. Nothing here is shared with it."""

from collections import Counter
from dataclasses import dataclass
from itertools import product

REACHES = {
    "cross": lambda down, right: down + right <= 1,
    "neighbours": lambda down, right: down + right == 1,
    "square": lambda down, right: max(down, right) <= 1,
    "around": lambda down, right: max(down, right) == 1,
    "diagonal": lambda down, right: down == right <= 1,
    "knight": lambda down, right: down * right == 2 or down == right == 0,
    "lines": lambda down, right: down == 0 or right == 0,
}


@dataclass
class Game:
    rows: list
    rule: str = "cross"
    goal: object = "off"
    states: int = 2
    wrap: bool = False
    buttons: list | None = None

    @property
    def cells(self):
        return flat(self.rows)

    @property
    def terms(self):
        """The library's keyword arguments."""
        return {name: value for name, value in vars(self).items() if name != "rows"}

    def effects(self):
        """The lights of each button, or of each cell."""
        if self.buttons is not None:
            return self.buttons
        height, width, cells = len(self.rows), len(self.rows[0]), self.cells
        far = max(height, width) if self.rule == "lines" else 2
        moves = [
            (down, right)
            for down, right in product(range(-far, far + 1), repeat=2)
            if REACHES[self.rule](abs(down), abs(right))
        ]
        effects = []
        for cell, state in enumerate(cells):
            places = [(cell // width + down, cell % width + right) for down, right in moves]
            if self.wrap:
                places = [(row % height, column % width) for row, column in places]
            reached = {r * width + c for r, c in places if 0 <= r < height and 0 <= c < width}
            if self.rule in ("neighbours", "around"):
                reached.discard(cell)
            lights = sorted(light for light in reached if cells[light] is not None)
            effects.append([] if state is None else lights)
        return effects

    def pressable(self):
        if self.buttons is not None:
            return list(range(len(self.buttons)))
        return [cell for cell, state in enumerate(self.cells) if state is not None]

    def winning(self):
        if not isinstance(self.goal, str):
            return [flat(self.goal)]
        levels = {"off": [0], "on": [self.states - 1], "same": range(self.states)}[self.goal]
        return [[None if state is None else level for state in self.cells] for level in levels]

    def after(self, presses, effects=None):
        cells = self.cells
        for lights, times in zip(effects or self.effects(), presses, strict=True):
            for light in lights if times else ():
                cells[light] = (cells[light] + times) % self.states
        return cells

    def solutions(self):
        """Every solution, found by trying all presses."""
        effects, winning, pressable = self.effects(), self.winning(), self.pressable()
        choices = [range(self.states if b in pressable else 1) for b in range(len(effects))]
        return [presses for presses in product(*choices) if self.after(presses, effects) in winning]

    def fewest_and_count(self):
        """The par and the number of solutions, by following every board that presses can reach."""
        effects = self.effects()
        fewest, ways = {tuple(self.cells): 0}, Counter([tuple(self.cells)])
        for button in self.pressable():
            next_fewest, next_ways = dict(fewest), Counter(ways)
            for board, count in fewest.items():
                cells = list(board)
                for times in range(1, self.states):
                    for light in effects[button]:
                        cells[light] = (cells[light] + 1) % self.states
                    key = tuple(cells)
                    next_fewest[key] = min(next_fewest.get(key, count + times), count + times)
                    next_ways[key] += ways[board]
            fewest, ways = next_fewest, next_ways
        won = [tuple(board) for board in self.winning() if tuple(board) in fewest]
        return min((fewest[board] for board in won), default=None), sum(ways[b] for b in won)

    def with_cells(self, cells):
        width = len(self.rows[0])
        rows = [list(cells[start : start + width]) for start in range(0, len(cells), width)]
        return Game(rows, **self.terms)

    def scrambled(self, random, presses=None):
        """The goal after that many random presses, or after any."""
        times = [0] * len(self.effects())
        pressable = self.pressable()
        for button in pressable if presses is None else random.sample(pressable, presses):
            times[button] = random.randrange(self.states) if presses is None else self.states - 1
        return self.with_cells(self.with_cells(random.choice(self.winning())).after(times))

    def check(self, result):
        """Replay the solution, or check the proof."""
        if result.solvable:
            presses = flat(result.presses)
            assert self.after(presses) in self.winning()
            assert sum(presses[button] for button in self.pressable()) == sum(presses)
            assert sum(presses) == result.count
            assert max(presses) < self.states
            return
        weights = flat(result.proof)

        def total(cells):
            return (
                sum(w * (cell or 0) for w, cell in zip(weights, cells, strict=True)) % self.states
            )

        for lights in self.effects():
            assert sum(weights[light] for light in lights) % self.states == 0
        assert all(total(self.cells) != total(board) for board in self.winning())
        assert not any(w for w, cell in zip(weights, self.cells, strict=True) if cell is None)


def flat(rows):
    return [entry for row in rows for entry in row]


def filled(height, width, state=0, **terms):
    return Game([[state] * width for _ in range(height)], **terms)


def random_game(random, states, most_lights, buttons=None):
    """Any rule, goal, wrapping and holes; or that many random buttons."""
    height = random.randint(1, min(4, most_lights))
    width = random.randint(max(1, most_lights // height // 2), most_lights // height)
    holes = random.choice([0, 0, 0.25])
    lights = [cell for cell in range(height * width) if random.random() >= holes] or [0]

    def board():
        return [
            [random.randrange(states) if r * width + c in lights else None for c in range(width)]
            for r in range(height)
        ]

    game = Game(
        board(),
        random.choice(list(REACHES)),
        random.choice(["off", "on", "same", board()]),
        states,
        random.random() < 0.4,
    )
    if buttons:
        game.buttons = [
            random.sample(lights, random.randint(0, len(lights))) for _ in range(buttons)
        ]
    return game.scrambled(random) if random.random() < 0.5 else game


def two_state_solutions(game):
    """One solution and a basis of quiet patterns, as bit masks, by textbook elimination."""
    basis, quiet = [], []

    def reduce(change, presses):
        for other, other_presses in basis:
            if change & other & -other:
                change, presses = change ^ other, presses ^ other_presses
        return change, presses

    effects = game.effects()
    for button in game.pressable():
        change, presses = reduce(sum(1 << light for light in effects[button]), 1 << button)
        if change:
            basis.append((change, presses))
        else:
            quiet.append(presses)
    change, presses = reduce(sum(1 << cell for cell, lit in enumerate(game.cells) if lit), 0)
    return None if change else presses, quiet


def gray_code_fewest(presses, quiet):
    fewest = presses.bit_count()
    for step in range(1, 1 << len(quiet)):
        presses ^= quiet[(step & -step).bit_length() - 1]
        if (count := presses.bit_count()) < fewest:
            fewest = count
    return fewest


def switching_fewest(game):
    """The par of a solvable odd×odd `lines` board, whose quiet patterns flip rows and columns.

    As many rows as columns must flip, modulo 2. Try every set of rows; columns then stand alone.
    """
    height, width = len(game.rows), len(game.rows[0])
    presses, _ = two_state_solutions(game)
    columns = [
        sum((presses >> row * width + column & 1) << row for row in range(height))
        for column in range(width)
    ]

    def fewest_with(rows):
        counts = [(column ^ rows).bit_count() for column in columns]
        unmatched = (sum(2 * count > height for count in counts) + rows.bit_count()) % 2
        mending = unmatched * min(abs(height - 2 * count) for count in counts)
        return sum(min(count, height - count) for count in counts) + mending

    return min(map(fewest_with, range(1 << height)))
