"""A whole game through the page alone, against the command itself, in real time."""

import pytest
from playwright.sync_api import expect

from tests.support.party import begin
from tests.support.servers import ServerProcess

pytestmark = pytest.mark.full

# Long enough for a slow machine to mark nine cards.
TURN_SECONDS = 30


@pytest.fixture
def server(db):
    with ServerProcess(db) as server:
        yield server


def wait_for_the_bell(explainer):
    expect(explainer.shown("Time's up!")).to_be_visible(timeout=2000 * TURN_SECONDS)


def test_four_phones_and_a_television(party, server):
    ann, bo, cy, di = phones = party.four()
    tv = party.television(ann.code)
    tv.sees("Waiting for Ann to start the game")
    assert tv.page.evaluate("isSecureContext") is False
    ann.set(seconds=TURN_SECONDS, spaces=14)

    # Red's turn: a reload, a mark changed in the review, and the open word stolen.
    begin(ann, bo)
    words = [ann.mark("Correct") for _ in range(4)]
    in_hand = ann.word()
    ann.page.reload()
    expect(ann.card).to_have_text(in_hand)
    tv.sees(words[-1])
    wait_for_the_bell(ann)
    di.sees("Everyone, guess now!")
    for other in (bo, cy, di, tv):
        assert f'"word":"{in_hand}"' not in "".join(other.received)
        assert '"secrets":{"' not in "".join(other.received)
    assert ann.mark("Blue got it") == in_hand
    di.amend(words[1], "Mistake")
    tv.sees("changed by Di")
    tv.sees("Red moves 2 forward")
    ann.tap("Confirm")
    tv.shows_pawns(red=2, blue=1)

    # Blue's turn: the server is killed in the middle of it.
    bo.sees("word number 1")
    bo.tap("Turn the timer")
    bo.mark("Correct")
    in_hand, left = bo.word(), bo.seconds_left()
    server.kill()
    tv.sees("Reconnecting")
    server.start()
    for screen in (*phones, tv):
        screen.sees("The server is back")
    assert left - 5 <= bo.seconds_left() <= TURN_SECONDS
    bo.tap("Resume")
    expect(bo.card).to_have_text(in_hand)
    for _ in range(8):
        bo.mark("Correct")
    wait_for_the_bell(bo)
    bo.mark("Blue got it")
    bo.tap("Confirm")

    # Blue has landed on the dark space, and steals its way to Finish.
    tv.sees("Stealing round!")
    tv.shows_pawns(red=2, blue=11)
    bo.tap("Show the card")
    for mark in ("Red got it", "Blue got it", "Skip", "Blue got it", "Blue got it", "Blue got it"):
        bo.mark(mark)
    for screen in (*phones, tv):
        screen.sees("Blue wins!")
    di.shows_pawns(red=3, blue=14)

    ann.tap("Play again")
    bo.sees("Choose Red's number")
    tv.sees("Ann and Cy")
    tv.shows_pawns(red=0, blue=0)
