"""The figures in docs/figures.md. `make bench` runs them all."""
