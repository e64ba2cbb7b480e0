"""The search for the shortest solution.

All solutions are one solution plus a quiet pattern, so this is the search for the lightest word in
a coset of a linear code. `shortest` runs it; `transform`, `trellis` and `sieve` are exhaustive;
`bounds` and `meeting` prove short solutions shortest; and `walk` is the heuristic.
"""
