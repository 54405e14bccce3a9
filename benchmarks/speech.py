"""How well speech is heard. All of it is synthetic, and none of it was used in tuning.

--kokoro names the `voices` folder of the npm package kokoro-js, and adds four of its voices.
"""

import argparse
import json
from functools import cache, partial
from pathlib import Path
from random import Random

import jiwer
import numpy as np
import onnxruntime
import soxr
from piper.phonemize_espeak import EspeakPhonemizer

from aliasgame.bots import knowledge
from aliasgame.model_hub import fetch
from aliasgame.protocol.voice import VOICE_RATE
from aliasgame.referee.language import language
from aliasgame.referee.speech import is_among, plain
from aliasgame.voice import model
from aliasgame.voice.phrases import phrases_in
from aliasgame.voice.whisper import Whisper
from aliasgame.words.deck import deck, languages
from tests.support.speech import PIPER, PIPER_VOICES, espeak, music, noise, piper, silence, spaced

KOKORO = "onnx-community/Kokoro-82M-v1.0-ONNX"
KOKORO_VOICES = {"af_heart": "en", "am_michael": "en", "ef_dora": "es", "ff_siwis": "fr"}
CLUES, WORDS, CHATTER_DECIBELS = 30, 60, 15


@cache
def _kokoro():
    tokens = json.loads(fetch(KOKORO, "tokenizer.json").read_bytes())["model"]["vocab"]
    session = onnxruntime.InferenceSession(fetch(KOKORO, "onnx/model.onnx"))
    return session, tokens, EspeakPhonemizer()


def kokoro(text: str, file: Path, code: str) -> np.ndarray:
    session, tokens, phonemizer = _kokoro()
    sentences = phonemizer.phonemize({"en": "en-us"}.get(code, code), text)
    ids = [tokens[sound] for sentence in sentences for sound in sentence if sound in tokens]
    style = np.fromfile(file, np.float32).reshape(-1, 1, 256)[len(ids)]
    inputs = {"input_ids": [[0, *ids, 0]], "style": style, "speed": np.ones(1, np.float32)}
    return soxr.resample(session.run(None, inputs)[0].ravel(), 24_000, VOICE_RATE)


def voices(kokoro_folder: Path | None) -> list:
    found = []
    for name, file in PIPER_VOICES.items():
        fetch(PIPER, f"{file}.json")
        found.append(
            (f"Piper {name}", "en", partial(piper, file=fetch(PIPER, file), is_steady=False))
        )
    for name, code in KOKORO_VOICES.items() if kokoro_folder else ():
        say = partial(kokoro, file=kokoro_folder / f"{name}.bin", code=code)
        found.append((f"Kokoro {name}", code, say))
    return found + [("espeak-ng", code, partial(espeak, language=code)) for code in languages()]


def clues(random: Random, count: int) -> list[str]:
    words = random.sample(sorted(knowledge.lines_of("en", "clues.tsv")), count)
    return [random.choice(knowledge.written("en", "clues.tsv", word)) for word in words]


def chatter(talkers: list) -> np.ndarray:
    """Six people, all talking at once."""
    random = Random("chatter")
    tracks = [np.concatenate([say(text) for text in clues(random, 8)]) for say in talkers * 2]
    shortest = min(map(len, tracks))
    return sum(track[:shortest] / track.std() for track in tracks)


def with_chatter(speech: np.ndarray, babble: np.ndarray, random: Random) -> np.ndarray:
    sound = spaced(speech)
    start = random.randrange(len(babble) - len(sound))
    level = speech.std() / babble.std() / 10 ** (CHATTER_DECIBELS / 20)
    return (sound + level * babble[start : start + len(sound)]).astype(np.float32)


def as_counted(text: str) -> str:
    """Case, punctuation and British spelling are no errors."""
    words = plain(text.replace("'", "")).split()
    return " ".join(min([word, *language("en")[word].spellings]) for word in words)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=model.DEFAULT)
    parser.add_argument("--kokoro", type=Path)
    arguments = parser.parse_args()
    whisper = Whisper(model.find(arguments.model))

    def hear(sound: np.ndarray, code: str = "en") -> str:
        return " ".join(whisper.transcribe(phrase, code) for phrase in phrases_in(sound)).strip()

    empty = [silence(10), *(noise(10, c) for c in (0, 1, 2)), *(music(10, n) for n in range(16))]
    print(f"Silence, noise and music: words in {sum(map(bool, map(hear, empty)))} of {len(empty)}")
    speakers = voices(arguments.kokoro)
    babble = chatter([say for _, _, say in speakers[: len(PIPER_VOICES)]])
    for name, code, say in speakers:
        if not whisper.knows(code):
            continue
        random = Random(f"{name} {code}")
        words = random.sample([c.word for c in deck(code).words if c.word.isalpha()], WORDS)
        texts = clues(random, CLUES) if code == "en" else []
        sounds = {text: say(f"{text}.") for text in words + texts}
        rooms = {"clean": spaced, "chatter": partial(with_chatter, babble=babble, random=random)}
        for room, placed in rooms.items() if code == "en" else [("clean", spaced)]:
            heard = {text: hear(placed(sound), code) for text, sound in sounds.items()}
            right = sum(is_among(code, word, heard[word]) for word in words)
            line = f"{name}, {code}, {room}: {right} of {WORDS} words ({right / WORDS:.0%})"
            if texts:
                errors = jiwer.wer([*map(as_counted, texts)], [as_counted(heard[t]) for t in texts])
                line += f"; word error rate in {CLUES} clues {errors:.1%}"
            print(line, flush=True)


if __name__ == "__main__":
    main()
