"""Runs a program on a private X display and observes it from outside, as a player would."""
