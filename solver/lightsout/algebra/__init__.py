"""Linear algebra modulo the number of states, on vectors packed into integers."""
