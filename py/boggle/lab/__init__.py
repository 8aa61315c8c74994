"""Experiments on the solver."""
