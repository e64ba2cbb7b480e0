"""The search, as applied to a puzzle's shape."""

from lightsout.algebra.vectors import Vector
from lightsout.search.code import Code
from lightsout.search.shortest import Search
from lightsout.shape import Shape
from lightsout.watch import Watch
from lightsout.work import Work


def searching(
    shape: Shape, starts: list[Vector], near: Vector | None, watch: Watch
) -> Work[tuple[Vector, bool]]:
    """The best solution found in time, from one for each winning board, and if it is proven."""
    if near is not None:
        # If `near` is a solution, start from it: only a shorter one can then displace it.
        effect = shape.system.effect(near)
        starts = [near if shape.system.effect(start) == effect else start for start in starts]
    shape.code = shape.code or _code(shape)
    search = Search(shape.code, starts, near, shape.system)
    watch.best = lambda: (search.cost(), shape.press_rows(search.best()))
    yield from watch.limit(search.work(watch))
    return search.best(), search.floor() >= search.cost()


def _code(shape: Shape) -> Code:
    buttons = shape.system.buttons
    if shape.has_button_list:
        places = [(0, button) for button in range(buttons.size)]
    else:
        places = [divmod(cell, shape.width) for cell in shape.cells]
    return Code(buttons, shape.system.quiet, places, [1] * buttons.size)
