"""Speech to text, on this computer's own processor. Most of it needs the `voice` extra."""

import os

# Or the model's idle threads would spin, on cores that the game and the host's browser need.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
