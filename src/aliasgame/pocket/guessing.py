"""What the second worker runs: the computer's guesser, with English's model in onnxruntime-web."""

import asyncio
import gc
import pickle
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from aliasgame.bots.guessing.encoder import MOST_TOKENS, Floats, pooled
from aliasgame.bots.guessing.guesser import Guesser
from aliasgame.pocket.guesser import SAME_LIST


class _NotEncoded(Exception):
    """The model's answers come by promise, and the guesser can't wait for one. So it is stopped,
    and begins again once they have come."""

    def __init__(self, texts: set[str]) -> None:
        self.texts = texts


class Guessing:
    def __init__(self, code: str) -> None:
        self._guesser, self._lock = Guesser(code), asyncio.Lock()
        self._vectors: dict[str, Floats] = {}
        self._model: Any = None
        self._list: object = None
        _delete_files_read()
        gc.enable()

    def use_model(self, model: Any) -> None:
        """`model` is `Model` in web/engine/model.ts."""
        self._model = model
        self._guesser.use_encoder(self._encoded)
        _delete_files_read()

    async def guess(self, question: Any) -> str:
        """A word a line."""
        clues, how = pickle.loads(question.to_bytes())
        async with self._lock:
            if how.get("own") == SAME_LIST:
                how["own"] = self._list
            self._list, self._vectors = how.get("own"), {}
            while True:
                try:
                    return "\n".join(self._guesser.guess(clues, **how))
                except _NotEncoded as missing:
                    for text in missing.texts:
                        self._vectors[text] = await self._encode(text)

    def _encoded(self, texts: Sequence[str]) -> Floats:
        if missing := set(texts).difference(self._vectors):
            raise _NotEncoded(missing)
        return np.vstack([self._vectors[text] for text in texts])

    async def _encode(self, text: str) -> Floats:
        tokens = await self._model.encode(text, MOST_TOKENS)
        return pooled(np.frombuffer(tokens.data.to_bytes(), np.float32).reshape([*tokens.dims]))


def _delete_files_read() -> None:
    """A browser's files are in its memory."""
    packages = Path(np.__file__).parents[1]
    for file in [each for kind in ("npz", "so", "xz") for each in packages.rglob(f"*.{kind}")]:
        file.unlink()
