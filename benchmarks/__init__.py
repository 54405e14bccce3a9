"""The figures in docs/figures.md."""
