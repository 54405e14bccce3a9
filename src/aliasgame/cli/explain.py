import msgspec

from aliasgame.bots.explainer import clues_for
from aliasgame.cli.line_by_line import answer_lines
from aliasgame.words.tidy import tidy


class Question(msgspec.Struct):
    word: str


def explain() -> None:
    """Give the computer's clues for words: one line of JSON in, with "word", and one line out."""
    answer_lines(lambda line: {"clues": clues_for(tidy(msgspec.convert(line, Question).word))})
