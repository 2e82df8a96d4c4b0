"""Replanning from now: what went wrong, the least that must change, and rechecking a saved trip."""
