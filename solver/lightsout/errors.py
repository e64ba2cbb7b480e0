"""The one error that bad input raises."""


class PuzzleError(ValueError):
    """The input is not a puzzle that can be solved as given. The message names the cause."""
