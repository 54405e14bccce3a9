"""Where practice meets the rooms: a class's homework, and the words that were missed in lessons."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress

from aliasgame.classroom import homework
from aliasgame.classroom.classroom import Classroom
from aliasgame.formats.codec import Unreadable
from aliasgame.policy.tokens import device_of
from aliasgame.protocol.internal import HandIn
from aliasgame.protocol.solo import HomeworkChoice
from aliasgame.rooms.results import kept
from aliasgame.rules.refusal import Refused
from aliasgame.services.context import Context
from aliasgame.services.requests import Request, device_asking
from aliasgame.solo.practice import Assignment, Session

Lesson = tuple[float, dict[str, str]]
"""When it was, and the words missed in it with any meanings."""

_HOMEWORK = "homework"
"""In place of a device, for what the server hands in."""


async def session_for(
    context: Context, request: Request, choice: HomeworkChoice, code: str
) -> Session:
    """With the words that the pupil has yet to play, or with all of them again."""
    live = await context.addresses.find(request.address, choice.code)
    if live is None or not isinstance(room := live.room, Classroom):
        raise homework.no_homework()
    work, seats = homework.find(room, choice.id), room.seats(device_asking(request))
    if work.language != code:
        raise homework.no_homework()
    pupil = homework.pupil(room, seats[0] if seats else choice.pupil or "").id
    left = list(work.left_for(pupil) or work.words)
    queue = {word: work.words[word] for word in context.deps.random.sample(left, len(left))}
    assignment = Assignment(live.code, work.id, pupil, is_elsewhere=not seats)
    return Session(queue, context.deps.clock(), assignment)


async def hand_in(context: Context, to: Assignment, word: str, missed: bool) -> None:
    """The practice goes on if the class, its homework or the pupil has been deleted meanwhile."""
    with suppress(Refused, Unreadable):
        if live := await context.registry.find(to.code):
            name = f"{to.id} {to.pupil} {word}"
            await live.submit(
                _HOMEWORK, HandIn(name, to.id, to.pupil, word, missed, to.is_elsewhere)
            )


async def missed_words(
    context: Context, address: str, tokens: Mapping[str, str]
) -> dict[str, list[Lesson]]:
    """By language, the oldest first. Only a device that has a seat has missed any."""
    found = defaultdict(list)
    for code, token in tokens.items():
        live = await context.addresses.find_own(address, code, device := device_of(token))
        if live is None or not live.room.seats(device):
            continue
        for game in filter(kept.is_taken_home, live.kind.results_known_to(live.room, device)):
            missed = (word for word, (times, _) in kept.report_of([game]).items() if times)
            found[game.language].append((game.at, {w: game.meanings.get(w, "") for w in missed}))
    return {code: sorted(each, key=lambda lesson: lesson[0]) for code, each in found.items()}
