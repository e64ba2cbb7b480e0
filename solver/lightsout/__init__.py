"""Solve any Lights Out puzzle in the fewest presses, or prove that it can't be solved.

>>> solve("110/100").presses.tolist()
[[1, 0, 0], [0, 0, 0]]
"""

from lightsout.dealing import Deal
from lightsout.diagnosis import Diagnosis
from lightsout.errors import PuzzleError
from lightsout.library import deal, explain, solve
from lightsout.result import Progress, Result, Rows

__all__ = [
    "Deal",
    "Diagnosis",
    "Progress",
    "PuzzleError",
    "Result",
    "Rows",
    "deal",
    "explain",
    "solve",
]
