"""The levels of levels.toml, each with its buttons and its plan, ready to play with no engine."""

import tomllib
from itertools import count
from pathlib import Path
from typing import Any

from lightsout_web.content.engine import ask, describe

SOURCE = Path(__file__).with_name("levels.toml")


def chapters() -> list[dict[str, Any]]:
    numbers = count(1)
    return [
        {
            "title": chapter["title"],
            "blurb": chapter["blurb"],
            "intro": chapter.get("intro"),
            "levels": [
                _level(next(numbers), level["board"], level["par"], chapter.get("terms", {}))
                for level in chapter["levels"]
            ],
        }
        for chapter in tomllib.loads(SOURCE.read_text(encoding="utf-8"))["chapters"]
    ]


def _level(number: int, board: str, par: int, terms: dict[str, Any]) -> dict[str, object]:
    answer = ask("solve", puzzle={"board": board, **terms})
    if not answer.get("shortest") or answer["count"] != par:
        raise ValueError(f"level {number} does not have the par of {par} that it claims")
    return {"number": number, "puzzle": describe(board, **terms), "opening": answer["presses"]}
