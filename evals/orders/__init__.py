"""Orders under crashes, races and lost answers."""
