"""Fliggy's FlyAI."""
