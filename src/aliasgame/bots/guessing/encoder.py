"""Sentences as vectors, on one core."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from aliasgame.bots.model import ModelFiles

Floats = NDArray[np.float32]

MOST_TOKENS = 96

_FIRST_TOKENS, _BATCH = 4, 32


class Encoder:
    def __init__(self, files: ModelFiles, threads: int = 1) -> None:
        # Imported here, since some platforms have neither, and the guesser must work there too.
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.inter_op_num_threads = threads, 1
        options.enable_cpu_mem_arena = False
        self._session = onnxruntime.InferenceSession(
            str(files.weights), options, ["CPUExecutionProvider"]
        )
        tokenizer = Tokenizer.from_file(str(files.tokenizer))
        tokenizer.truncation, tokenizer.padding = Truncation(max_length=MOST_TOKENS), None
        self._tokenizer = tokenizer.compile()

    def __call__(self, texts: Sequence[str]) -> Floats:
        """Two side by side: of the whole text, and of its first words, which say the most."""
        tokens = [self._tokenizer.encode(text).ids for text in texts]
        by_length: dict[int, list[int]] = {}
        for at, each in enumerate(tokens):
            by_length.setdefault(len(each), []).append(at)
        vectors = np.zeros((len(texts), 2 * self._session.get_outputs()[0].shape[-1]), np.float32)
        for rows in by_length.values():
            for start in range(0, len(rows), _BATCH):
                batch = rows[start : start + _BATCH]
                ids = np.array([tokens[at] for at in batch], np.int64)
                inputs = {
                    "input_ids": ids,
                    "attention_mask": ids * 0 + 1,
                    "token_type_ids": ids * 0,
                }
                vectors[batch] = pooled(self._session.run(None, inputs)[0])
        return vectors


def pooled(tokens: Floats) -> Floats:
    # The first token and the last are the model's own marks.
    first = tokens[:, 1 : max(2, min(tokens.shape[1] - 1, 1 + _FIRST_TOKENS))]
    return np.hstack([unit(tokens.mean(axis=1)), unit(first.mean(axis=1))])


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
    return scaled
