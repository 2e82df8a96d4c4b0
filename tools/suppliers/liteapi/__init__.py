"""LiteAPI."""
