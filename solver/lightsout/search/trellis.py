"""Exhaustive search by Viterbi's algorithm, on bit-sliced tables.

Go through the buttons in order, keeping the cost so far of every combination of patterns. Once a
pattern's last button is past, nothing later depends on it, so only its cheapest multiple matters
for each combination of the others, and its slot in the table can pass to another pattern. The work
thus grows with the number of patterns that overlap, not with the number of patterns. Where more
overlap than a table holds, those that reach furthest are left out and tried in an outer loop.
"""

from math import gcd
from typing import NamedTuple

from lightsout.algebra.echelon import order
from lightsout.algebra.vectors import Vector, Vectors
from lightsout.search.code import Code
from lightsout.search.problem import Problem
from lightsout.search.sweeps import Sweeps
from lightsout.search.table import CACHED_SIZE, Prices, Table, group_effort
from lightsout.search.tally import Mask, Tally, least
from lightsout.work import Pace, Work

_TABLE_SIZES = (CACHED_SIZE, 1 << 19, 1 << 22)
_MAX_DECISION_BITS = 1 << 28
_HANDOVER_EFFORT = 16  # In groups counted.


class Layout(NamedTuple):
    inner: list[Vector]
    slots: list[int]
    radices: list[int]
    outer: list[Vector]


class Trellis(Sweeps):
    def __init__(self, code: Code, layout: Layout) -> None:
        self._table = Table(code, layout.inner, layout.slots, layout.radices)
        steps = code.space.size + _HANDOVER_EFFORT * (len(layout.inner) - len(layout.radices))
        effort = steps * group_effort(self._table.size, code.space.states)
        super().__init__(code, layout.outer, effort)
        # By the first button of a row: the earlier row whose slot it takes.
        self._handovers: dict[int, int] = {}
        self._last_in_slot: dict[int, int] = {}
        for number, (row, slot) in enumerate(zip(layout.inner, layout.slots, strict=True)):
            if slot in self._last_in_slot:
                self._handovers[code.space.first(row)] = self._last_in_slot[slot]
            self._last_in_slot[slot] = number
        self._leaders: dict[int, Mask] = {}

    def prepare(self) -> Work[None]:
        yield from self._table.group([0] * self.code.space.size)
        slots = {self._table.slots[row] for row in self._handovers.values()}
        self._leaders = {slot: self._table.leaders(slot) for slot in slots}

    def _sweep(self, problem: Problem, start: Vector, prices: Prices) -> Work[None]:
        table, handovers = self._table, self._handovers
        costs = prices.after(start)
        tally = Tally(prices.places)
        effort = group_effort(table.size, self.code.space.states)
        pace = Pace()
        decisions = []
        common = 0
        for group, (buttons, _) in enumerate(table.groups):
            if (row := handovers.get(buttons[0])) is not None:
                slot = table.slots[row]
                wins = tally.keep_least(
                    self._leaders[slot], table.strides[slot], table.radices[slot]
                )
                decisions.append((row, wins))
                if pace.spend(effort * _HANDOVER_EFFORT):
                    yield
            common += table.count(group, costs, tally)
            if pace.spend(effort):
                yield
        excess, cheapest = least(tally.planes(), table.everything)
        if (common + excess) // prices.press <= problem.cost:
            counter = cheapest.bit_length() - 1
            problem.offer(self._trace_back(start, counter, decisions), self.code)
        yield

    def _trace_back(
        self, vector: Vector, counter: int, decisions: list[tuple[int, list[Mask]]]
    ) -> Vector:
        table, space = self._table, self.code.space
        multiples = {row: table.digit(counter, slot) for slot, row in self._last_in_slot.items()}
        for row, wins in reversed(decisions):
            slot = table.slots[row]
            counter -= table.digit(counter, slot) * table.strides[slot]
            winners = [member for member, won in enumerate(wins, 1) if won >> counter & 1]
            multiples[row] = max(winners, default=0)
            counter += multiples[row] * table.strides[slot]
        for row, multiple in multiples.items():
            vector = space.add(vector, space.times(table.rows[row], multiple))
        return vector


def plan_trellis(code: Code, rows: list[Vector]) -> Work[Trellis]:
    """The quickest trellis for these echelon rows, in the code's order of buttons."""
    short = yield from _shortened(code.space, rows)
    most = _MAX_DECISION_BITS // (len(rows) * code.space.states + 1)
    plans = []
    for size in _TABLE_SIZES:
        layout = yield from _lay_out(code.space, short, min(size, most))
        plans.append(Trellis(code, layout))
        if not layout.outer:
            break
    return min(plans, key=lambda plan: plan.effort)


def _shortened(space: Vectors, rows: list[Vector]) -> Work[list[Vector]]:
    """The rows made to end early. Only later rows are subtracted, so they remain an echelon."""
    ending_at: dict[int, Vector] = {}
    result = []
    pace = Pace()
    for row in reversed(rows):
        while other := ending_at.get(end := space.last(row)):
            have, step = space.entry(row, end), space.entry(other, end)
            factors = [f for f in range(1, space.states) if f * step % space.states == have]
            if not factors:
                break
            if gcd(have, space.states) == gcd(step, space.states):
                ending_at[end] = row  # It serves as well, and is nearer to the rows to come.
            row = space.subtract(row, other, factors[0])
            if pace.spend(2 + 4 * space.effort):
                yield
        ending_at[end] = row
        result.append(row)
    return result[::-1]


def _lay_out(space: Vectors, rows: list[Vector], most: int) -> Work[Layout]:
    """Give the rows slots in a table of at most `most` counters, as rooms are given to bookings."""
    slot_of: dict[int, int] = {}
    radices: list[int] = []
    tenants: list[tuple[int, int]] = []  # The last button and the number of each slot's row.
    size = 1
    pace = Pace()
    for number, row in enumerate(rows):
        radix, tenant = order(space, row), (space.last(row), number)
        fitting = [slot for slot, other in enumerate(radices) if other == radix]
        free = [slot for slot in fitting if tenants[slot][0] < space.first(row)]
        if free:
            slot = free[0]
        elif size * radix <= most:
            slot = len(radices)
            radices.append(radix)
            tenants.append(tenant)
            size *= radix
        elif fitting and tenant < tenants[slot := max(fitting, key=tenants.__getitem__)]:
            del slot_of[tenants[slot][1]]
        else:
            continue
        slot_of[number], tenants[slot] = slot, tenant
        if pace.spend(10):
            yield
    outer = [row for number, row in enumerate(rows) if number not in slot_of]
    return Layout([rows[n] for n in slot_of], list(slot_of.values()), radices, outer)
