"""Leaving comments and indentation out of shipped scripts and styles. Line numbers are kept.

Only comments that begin a line are dropped. A line can begin inside a string only if that string
spans lines, so a file with such a string ships as it is, and nothing needs parsing.
"""

import re

_BLOCK_COMMENT = r"/\*[\s\S]*?\*/"
_LEADING = {
    ".js": re.compile(rf"^[ \t]*(?:{_BLOCK_COMMENT}|//.*)?", re.MULTILINE),
    ".css": re.compile(rf"^[ \t]*(?:{_BLOCK_COMMENT})?", re.MULTILINE),
}


def without_comments(path: str, source: bytes) -> bytes:
    leading = _LEADING.get(f".{path.rpartition('.')[2]}")
    if leading is None:
        return source
    code = leading.sub(lambda found: "\n" * found[0].count("\n"), source.decode())
    if any(line.count("`") % 2 or line.endswith("\\") for line in code.splitlines()):
        return source
    return code.encode()
