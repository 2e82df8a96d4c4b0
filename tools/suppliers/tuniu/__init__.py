"""Tuniu."""
