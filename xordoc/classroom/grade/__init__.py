"""Marking the hand-ins, and reporting the grades."""
