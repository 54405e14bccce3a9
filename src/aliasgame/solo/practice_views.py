"""What a learner is shown: the word in hand with its meanings, and how their words stand."""

from collections import Counter

from msgspec.structs import replace

from aliasgame.protocol.solo import PracticeView, PractisedWord, Scored, SessionView, TaskView
from aliasgame.solo.glosses import glosses
from aliasgame.solo.practice import Practice, Session
from aliasgame.solo.task import Task
from aliasgame.words.deck import deck, translations


class Learner:
    """Someone who speaks one language and practises another."""

    def __init__(self, practice: Practice, code: str, speaks: str) -> None:
        self._practice, self._code, self._speaks = practice, code, speaks

    def view(self, now: float) -> PracticeView:
        memories, session = self._practice.words.values(), self._practice.session
        stages = Counter(memory.stage(now) for memory in memories)
        return PracticeView(
            self._code,
            self._session(session) if session else None,
            stages["due"],
            stages["learning"],
            stages["known"],
            min((each.due_at for each in memories if not each.is_due(now)), default=None),
        )

    def words(self, now: float) -> list[PractisedWord]:
        """Those due soonest first. The one that is being guessed is left out."""
        task = self._practice.session and self._practice.session.task
        secret = task.word if task and task.role == "guess" and not task.outcome else None
        found = [
            PractisedWord(word, self._meaning(word), memory.stage(now), memory.due_at)
            for word, memory in self._practice.words.items()
            if word != secret
        ]
        return sorted(found, key=lambda each: (each.due, each.word))

    def _session(self, session: Session) -> SessionView:
        # A word that is back to be guessed mustn't be listed beside its clue.
        ended = () if session.task else session.ended
        firsts = dict(reversed(ended))
        return SessionView(
            self._practice.step,
            self._task(session.task) if session.task else None,
            [Scored(word, firsts[word], self._meaning(word)) for word in dict(ended)],
            session.done,
            session.assignment.id if session.assignment else None,
            len(session.queue) - len(dict(session.ended)) if session.assignment else None,
        )

    def _task(self, task: Task) -> TaskView:
        view, meaning = task.view(), self._meaning(task.word)
        is_shown = task.has_peeked or task.outcome is not None
        computers = (line.text for line in task.lines if line.is_clue == (task.role == "guess"))
        return replace(
            view,
            can_peek=bool(meaning) and not is_shown and meaning not in task.clues,
            meaning=meaning if is_shown and meaning else None,
            glosses=glosses(self._code, [*computers, *view.clues], self._speaks),
        )

    def _meaning(self, word: str) -> str:
        card = deck(self._code).card_spelt(word) if self._speaks != self._code else None
        of_card = translations(card, self._code, self._speaks)[:1] if card else ()
        return self._practice.meaning_of(word) or "".join(of_card)
