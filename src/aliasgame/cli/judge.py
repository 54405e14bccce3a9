from typing import Annotated, Any

import msgspec
import typer

from aliasgame.cli.failure import fail
from aliasgame.cli.line_by_line import answer_lines
from aliasgame.referee import Referee


class Question(msgspec.Struct):
    word: str
    clue: str | None = None
    guess: str | None = None
    guesses: list[str] | None = None


def judge(
    lang: Annotated[str, typer.Option(metavar="L", help="The language of the words.")] = "en",
    foreign_languages: Annotated[
        bool, typer.Option("--foreign-languages", help="The table allows them in clues.")
    ] = False,
) -> None:
    """Judge clues and guesses: one line of JSON in, one line out.

    A line has "word", and either "guess" or "clue". With a clue, "guesses" lists those made so far.
    """
    try:
        referee = Referee(lang.lower())
    except ValueError as error:
        fail(error)

    def answer(line: dict[str, Any]) -> dict[str, Any]:
        asked = msgspec.convert(line, Question)
        if asked.guess is not None and asked.clue is None:
            return {"correct": referee.is_correct(asked.word, asked.guess)}
        if asked.clue is None or asked.guess is not None:
            raise ValueError('it must have either "clue" or "guess"')
        guesses = asked.guesses or ()
        ruling = referee.judge(asked.word, asked.clue, guesses, foreign_languages=foreign_languages)
        return {"verdict": ruling.verdict, "reason": ruling.reason}

    answer_lines(answer)
