"""What crosses a microphone's socket. docs/protocol.md describes it."""

from typing import Literal

import msgspec
from msgspec import Struct

from aliasgame.protocol.views import Refusal

VOICE_RATE = 16_000


class VoiceState(Struct, frozen=True):
    state: Literal["missing", "unfetched", "asleep", "waking", "downloading", "ready", "failed"]
    """It is `missing` without the voice extra, and `unfetched` until the owner downloads it."""
    percent: int = 0


class Speaker(Struct, frozen=True, forbid_unknown_fields=True):
    """The first message. All later ones are sound."""

    token: str
    player: str


class _Message(Struct, frozen=True, tag=str.lower):
    pass


class Listening(_Message, frozen=True):
    """Sent at first, and then whenever it changes."""

    doing: Literal["waiting", "hearing", "thinking"]


class Heard(_Message, frozen=True):
    text: str
    """Empty if there were no words in it."""
    about: int
    refusal: Refusal | None


MicrophoneMessage = Listening | Heard

SPEAKER = msgspec.json.Decoder(Speaker)
