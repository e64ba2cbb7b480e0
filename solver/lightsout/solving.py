"""Solving a puzzle: the shortest solution and the number of solutions, or a proof of none."""

from collections.abc import Sequence
from time import monotonic

from lightsout.algebra.echelon import combinations
from lightsout.puzzle import Puzzle, check
from lightsout.result import OnProgress, Result
from lightsout.shape import shape_of
from lightsout.watch import Watch
from lightsout.work import Work

TIME_LIMIT = 10.0
_REPORT_EVERY = 0.1


def solve_puzzle(
    puzzle: Puzzle, *, time_limit: float = TIME_LIMIT, progress: OnProgress | None = None
) -> Result:
    """Check the puzzle and solve it. `progress` may end the search early by returning True."""
    check(puzzle)
    return solve_checked(puzzle, time_limit, progress)


def solve_checked(puzzle: Puzzle, time_limit: float, progress: OnProgress | None) -> Result:
    watch = Watch(time_limit)
    work = solving(puzzle, watch)
    reported = monotonic()
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: Result = end.value
            return result
        if progress is not None and monotonic() - reported >= _REPORT_EVERY:
            if progress(watch.progress()) is True:
                watch.stop()
            reported = monotonic()


def solving(puzzle: Puzzle, watch: Watch, near: Sequence[int] | None = None) -> Work[Result]:
    """Solve a checked puzzle. Among shortest solutions, prefer the most like the presses `near`."""
    shape = yield from shape_of(puzzle)
    system = shape.system
    wanted = None if near is None else shape.pack_presses(near)
    offsets = shape.offsets(puzzle)
    starts = [start for start in map(system.presses_undoing, offsets) if start is not None]
    if not starts:
        invariants = yield from shape.invariants(puzzle.goal == "same")
        proof = next(w for w in invariants if system.lights.dot(w, offsets[0]))
        return Result(proof=shape.light_rows(proof))
    b = system.buttons
    every = [b.add(s, q) for s in starts for q in combinations(b, system.quiet[:20])]
    presses = min(
        every,
        key=lambda p: (b.weight(p), 0 if wanted is None else b.support(p ^ wanted).bit_count()),
    )
    return Result(
        count=system.buttons.weight(presses),
        shortest=len(system.quiet) <= 20,
        solutions=system.solutions * len(starts),
        presses=shape.press_rows(presses),
    )
