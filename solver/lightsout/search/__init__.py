"""The search for the shortest among all solutions."""
