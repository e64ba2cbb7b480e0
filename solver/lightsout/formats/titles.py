"""Telling a title from a row with a typing mistake, which must never be skipped."""

import re

from lightsout.formats.cells import QUOTES, SEPARATORS, WORDS, Row, distinct
from lightsout.formats.lines import Line
from lightsout.formats.symbols import NUMERALS, is_known, is_lit

_LOOK_LIKE_DIGITS = frozenset("lIiOo!")
_BETWEEN_CELLS = f"[{SEPARATORS}{QUOTES}]+"


def resembles_row(line: Line, row: Row) -> bool:
    """Whether a line that is no row has too much in common with its neighbour to be a title."""
    if "/" in line.text and "/" in row.line.text:
        parts = line.text.split("/")[:100]
        return 2 * sum(_resembles(part, row) for part in parts) >= len(parts)
    # In `Board: 110` a row hides behind a label.
    _, colon, labelled = line.text.replace("=", ":").rpartition(":")
    hidden = bool(colon) and len(labelled.strip()) >= len(row.cells) > 1
    return _resembles(line.text, row) or (hidden and _resembles(labelled, row))


def _is_nearly_a_word(token: str) -> bool:
    """Whether it is one of the words for a cell, give or take one letter."""

    def shortened(word: str) -> set[str]:
        return {word[:at] + word[at + 1 :] for at in range(len(word) + 1)}

    return len(token) < 7 and any(shortened(token) & shortened(word) for word in WORDS)


def _resembles(text: str, row: Row) -> bool:
    tokens = [token for token in re.split(_BETWEEN_CELLS, text[:100_000]) if token]
    width = len(row.cells)
    symbols = distinct(row.cells)
    is_digits = symbols <= NUMERALS
    if is_digits and re.search("[a-zA-Z]{2}", row.line.text[:100]):
        if len(re.sub("|".join(WORDS), "", "".join(tokens).lower())) < min(2, len("".join(tokens))):
            return True  # Words run together.
        hits = [token in NUMERALS or _is_nearly_a_word(token.lower()) for token in tokens]
        has_word = not all(hits)
    else:
        characters = "".join(tokens)
        if is_digits:
            symbols |= set("01_") if max(symbols - {"_"}, default="0") < "2" else NUMERALS
            if characters and set(characters) <= NUMERALS | _LOOK_LIKE_DIGITS:
                return abs(len(characters) - width) <= 1 or set(characters) <= symbols | set("lIO")
        has_lit = any(map(is_lit, symbols))
        hits = [
            c in symbols or (not is_digits and is_known(c) and not (has_lit and c.isalpha()))
            for c in characters
        ]
        words = re.findall(r"[^\W\d_]{3,}", text[:1000])
        has_word = any(set(word) - symbols for word in words)

    if len(hits) > width >= 3 and all(hits[:width]):
        return True  # A whole row, with a remark after it.
    if len(hits) == width:
        return 2 * sum(hits) >= width + has_word or (any(hits) and not has_word)
    if abs(len(hits) - width) == 1:
        return 2 * sum(hits) > len(hits)
    return not has_word and 3 * sum(hits) > 2 * len(hits)
