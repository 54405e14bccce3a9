"""Compiles the referee's word facts."""
