"""Elimination modulo any k, by Howell's form.

Rows have distinct first entries (pivots), and each pivot's value p divides k. With k = 4, 6, 8 or
9 that alone is too weak: k/p times a row loses its pivot but need not vanish. So that multiple is
inserted too. Then the rows from any pivot on span every combination that is 0 before it. Hence
greedy reduction decides membership, and each combination is a sum, in exactly one way, of each row
taken fewer than k/p times (the row's order).
"""

from collections.abc import Iterable, Iterator
from math import gcd, prod

from lightsout.algebra.vectors import Vector, Vectors
from lightsout.work import Pace, Work


class Echelon:
    """The span of the vectors inserted so far."""

    def __init__(self, space: Vectors) -> None:
        self.space = space
        # Keyed by the count of entries from the pivot to the end, which bit_length gives at once.
        self._rows: dict[int, Vector] = {}

    def rows(self) -> list[Vector]:
        """The rows, earliest pivot first."""
        return sorted(self._rows.values(), reverse=True)

    def reduce(self, vector: Vector) -> Vector:
        """Subtract rows until none can clear the first entry. 0 is left just of the span's own."""
        rows, space = self._rows, self.space
        if space.states == 2:
            find = rows.get
            while row := find(vector.bit_length()):
                vector ^= row
            return vector
        while row := rows.get(length := (vector.bit_length() + 7) // 8):
            shift = 8 * (length - 1)
            factor, remainder = divmod(vector >> shift, row >> shift)
            if remainder:
                break
            vector = space.subtract(vector, row, factor)
        return vector

    def insert(self, vector: Vector) -> None:
        space, states = self.space, self.space.states
        pending = [vector]
        while pending:
            vector = self.reduce(pending.pop())
            if not vector:
                continue
            pivot = space.first(vector)
            old = self._rows.get(space.size - pivot, 0)
            value, old_value = space.entry(vector, pivot), space.entry(old, pivot)
            divisor = gcd(value, old_value, states)
            factor, old_factor = next(
                (factor, old_factor)
                for old_factor in range(states)
                for factor in range(1, states)
                if (factor * value + old_factor * old_value) % states == divisor
            )
            row = space.add(space.times(vector, factor), space.times(old, old_factor))
            self._rows[space.size - pivot] = row
            if row != vector or divisor > 1 or old:
                pending += (vector, old, space.times(row, states // divisor))


def eliminate(space: Vectors, rows: Iterable[Vector]) -> Work[Echelon]:
    echelon = Echelon(space)
    pace = Pace()
    for row in rows:
        echelon.insert(row)
        if pace.spend(space.size * space.lane / 20):
            yield
    return echelon


def reduced(space: Vectors, rows: list[Vector]) -> Work[list[Vector]]:
    """An echelon's rows, each made as small as it can be at the pivots of the others."""
    later: dict[int, Vector] = {}
    pivots = 0
    pace = Pace()
    for row in reversed(rows):
        waiting = pivots
        while clashes := space.support(row) & waiting:
            pivot = space.first(clashes)
            other = later[pivot]
            row = space.subtract(row, other, space.entry(row, pivot) // space.entry(other, pivot))
            waiting &= space.unit(pivot) - 1
            if pace.spend(4 * space.effort):
                yield
        later[space.first(row)] = row
        pivots |= space.unit(space.first(row))
    return list(reversed(later.values()))


def order(space: Vectors, row: Vector) -> int:
    """How many different multiples of an echelon's row its combinations need."""
    return space.states // space.entry(row, space.first(row))


def span_size(space: Vectors, rows: list[Vector]) -> int:
    return prod(order(space, row) for row in rows)


def combinations(space: Vectors, rows: list[Vector], start: Vector = 0) -> Iterator[Vector]:
    """`start` plus each combination of an echelon's rows, counted out as on an odometer."""
    orders = [order(space, row) for row in rows]
    taken = [0] * len(rows)
    while True:
        yield start
        for place, row in enumerate(rows):
            taken[place] += 1
            if taken[place] < orders[place]:
                start = space.add(start, row)
                break
            taken[place] = 0
            start = space.subtract(start, row, orders[place] - 1)
        else:
            return
