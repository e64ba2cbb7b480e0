"""Asks the engine exactly as the page does, so built data has the shapes that scripts expect."""

import json
from typing import Any

from lightsout import bridge


def ask(call: str, **args: object) -> Any:
    *_, last = bridge.call(call, json.dumps(args))
    answer = json.loads(last)
    if "error" in answer:
        raise RuntimeError(f"{call}({args}) failed: {answer['error']['message']}")
    return answer["result"]


def describe(board: str, layout: str = "cells", **terms: object) -> dict[str, Any]:
    """A puzzle as the page holds it."""
    return {**ask("describe", puzzle={"board": board, **terms}), "layout": layout}


def filled(size: int, state: str = "0") -> str:
    return "/".join([state * size] * size)
