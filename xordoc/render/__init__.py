"""Turning the engine's equations and values into something to read."""
