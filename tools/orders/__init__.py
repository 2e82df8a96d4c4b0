"""Proposing, placing and cancelling orders. No model can reach anything here."""
