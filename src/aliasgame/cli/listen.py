from pathlib import Path
from typing import Annotated

import typer

from aliasgame.cli.failure import fail, warn
from aliasgame.voice import model as models
from aliasgame.words.deck import check_language

VoiceModel = Annotated[
    str,
    typer.Option(
        "--voice-model",
        envvar="ALIASGAME_VOICE_MODEL",
        metavar="NAME|FOLDER",
        help="The Whisper model that hears speech. It is downloaded on first use.",
    ),
]


def listen(
    file: Annotated[Path, typer.Argument(metavar="FILE.wav", show_default=False)],
    lang: Annotated[str, typer.Option(metavar="L", help="The language that is spoken.")] = "en",
    voice_model: VoiceModel = models.DEFAULT,
) -> None:
    """Print the words in a recording, as the game would hear them: a phrase a line."""
    if not models.has_extra():
        fail(models.NO_EXTRA)
    from aliasgame.voice import recording
    from aliasgame.voice.phrases import phrases_in
    from aliasgame.voice.whisper import Whisper

    def tell(percent: int) -> None:
        if percent // 10 not in told:
            told.add(percent // 10)
            warn(f"downloading {voice_model}: {percent}%")

    told: set[int] = set()
    try:
        check_language(lang := lang.lower())
        models.check(voice_model)
        if not (phrases := phrases_in(recording.read(file))):
            return
        whisper = Whisper(models.find(voice_model, tell))
    except recording.BadRecording as error:
        fail(f"{file} can't be heard: {error}")
    except (ValueError, models.NoModel) as error:
        fail(error)
    if not whisper.knows(lang):
        fail(f"the model {voice_model} doesn't know the language {lang!r}")
    for phrase in phrases:
        if text := whisper.transcribe(phrase, lang):
            print(text, flush=True)
