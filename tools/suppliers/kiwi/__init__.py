"""Kiwi.com."""
