"""A phrase in, its words out. The answer depends on the sound and the language alone."""

import os
from pathlib import Path

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from aliasgame.protocol.voice import VOICE_RATE
from aliasgame.voice import choice
from aliasgame.voice.choice import Candidate
from aliasgame.voice.model import NoModel
from aliasgame.voice.spectrum import Sound, log_mel

# Whisper was made for 30, which takes four times as long.
_WINDOW_SECONDS = 10
# A word or two has no sentence to tell it from its neighbours, so it gets a wider search.
_SHORT_SECONDS = 1.9
_BEAMS, _BEAMS_IF_SHORT = 3, 16
_TOKENS_A_SECOND = 9
_MOST_THREADS = 4
_LOUDNESS = 0.7


class Whisper:
    def __init__(self, folder: Path) -> None:
        threads = min(_MOST_THREADS, os.cpu_count() or 1)
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
            self._model = ctranslate2.models.Whisper(
                str(folder), compute_type="int8", intra_threads=threads
            )
        except Exception as error:
            raise NoModel(f"the speech model in {folder} can't be read: {error}") from error

    def knows(self, language: str) -> bool:
        if not self._model.is_multilingual:
            return language == "en"
        return len(self._tokens(f"<|{language}|>")) == 1

    def transcribe(self, sound: Sound, language: str) -> str:
        """Empty if it has no words."""
        sound = sound * (_LOUDNESS / (np.abs(sound).max() or 1))
        bands = log_mel(sound, self._model.n_mels, _WINDOW_SECONDS)[None]
        encoded = self._model.encode(ctranslate2.StorageView.from_array(bands))
        seconds = len(sound) / VOICE_RATE
        if seconds > _SHORT_SECONDS:
            return choice.sentence(self._search(encoded, language, seconds, _BEAMS))
        examples = choice.examples(language)
        found = self._search(encoded, language, seconds, _BEAMS_IF_SHORT, examples)
        # The examples only show that a lone word may come, and must never stand in for one.
        if choice.is_borrowed(best := choice.word(found, language), language):
            return choice.word(self._search(encoded, language, seconds, _BEAMS_IF_SHORT), language)
        return best

    def _search(
        self, encoded: object, language: str, seconds: float, beams: int, before: str = ""
    ) -> list[Candidate]:
        task = f"<|{language}|><|transcribe|>" if self._model.is_multilingual else ""
        before = before and f"<|startofprev|> {before}"
        prompt = self._tokens(f"{before}<|startoftranscript|>{task}<|notimestamps|>")
        most = round(4 + _TOKENS_A_SECOND * seconds)
        (result,) = self._model.generate(
            encoded,
            [prompt],
            beam_size=beams,
            num_hypotheses=beams,
            # It writes at most half of this, and at most what the prompt leaves.
            max_length=most + max(most, len(prompt)),
            length_penalty=0,
            return_scores=True,
            return_no_speech_prob=True,
        )
        return [
            Candidate(self._tokenizer.decode(ids).strip(), score, len(ids), result.no_speech_prob)
            for ids, score in zip(result.sequences_ids, result.scores, strict=True)
        ]

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)
