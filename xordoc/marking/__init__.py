"""Marking with follow-through, named mistakes, and exercises that make them show."""
