"""The figures in docs/figures.md."""

import os

# As the command does, for what is measured inside a benchmark's own process.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
