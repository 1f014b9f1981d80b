"""Runs a learner's solution inside the sandbox. `main.handle` is the way in."""
