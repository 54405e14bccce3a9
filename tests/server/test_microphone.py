import asyncio

import pytest

from aliasgame.protocol.voice import VOICE_RATE
from aliasgame.referee.speech import plain
from aliasgame.voice import model
from aliasgame.voice.transcriber import Transcriber
from tests.support.devices import Device
from tests.support.games import texts, typing
from tests.support.marks import one_server, two_servers
from tests.support.microphones import Microphone, wake
from tests.support.servers import LocalServer
from tests.support.speech import needs_speech, piper, silence, spaced

pytestmark = [pytest.mark.full, needs_speech]


async def opened(session, server, device):
    await wake(session, server, device.code)
    microphone = Microphone(session, server, device)
    assert await microphone.open() is None
    return microphone


@two_servers
async def test_a_guess_belongs_to_the_card_that_it_began_on(server, session, monkeypatch):
    ann, _, cy, _ = await typing(session, server, "handbag", "elephant", "banana")
    # Not the server that Cy's page is on.
    other, given = server.instance(1), []
    microphone, transcribe = await opened(session, other, cy), other.transcriber.transcribe
    monkeypatch.setattr(
        other.transcriber, "transcribe", lambda *a: given.append(a) or transcribe(*a)
    )
    guess = spaced(piper("Is it an elephant?"))
    await microphone.send(guess[: int(0.7 * VOICE_RATE)])
    await microphone.receive("listening")
    await ann.play("skip")
    await cy.catch_up()
    await microphone.send(guess[int(0.7 * VOICE_RATE) :])
    heard = await microphone.receive()
    assert (plain(heard["text"]), heard["refusal"]["code"]) == ("is it an elephant", "stale")
    assert texts(await cy.catch_up()) == []

    await microphone.send(guess)
    assert (await microphone.receive())["refusal"] is None
    assert (await ann.catch_up()).word == "banana"
    assert {tuple(rest) for _sound, *rest in given} == {("en",)}


@one_server
async def test_the_last_words_are_heard_after_the_microphone_has_closed(server, session, playing):
    ann = playing[0]
    server.deal_next("elephant")
    await ann.play("skip")
    microphone = await opened(session, server, ann)
    await microphone.send(spaced(piper("An elephant has a long nose."), pause=0))
    await microphone.socket.close()
    await ann.until(lambda: ann.view["you"]["talk"]["lines"])
    await ann.play("pass")
    assert ann.game["turn"]["cards"][1]["doubted"]


async def test_who_is_turned_away(db, session):
    async with LocalServer(db, speakers=1).running() as server:
        ann, _, cy, _ = await typing(session, server)
        first, second = Microphone(session, server, ann), Microphone(session, server, cy)
        assert await first.open() == "voice_unready"
        await wake(session, server, ann.code)
        stranger = await Device(session, server, ann.code).connect()
        assert await first.open(token=stranger.token) == "not_your_seat"
        assert await first.open(player=7) == "malformed"
        assert await first.open() is None
        assert await second.open() == "voice_full"
        assert await cy.says("guess", "typing still works") is None

        await first.socket.send_bytes(b"damaged")
        assert await first.receive() == {"closed": "malformed"}
        assert await second.open() is None
        await second.send(silence(1))
        sending = asyncio.create_task(second.send(silence(60)))
        assert await second.receive() == {"closed": "too_fast"}
        await asyncio.gather(sending, return_exceptions=True)
        await ann.do("end")
        assert await first.open() == "no_game"


@pytest.mark.parametrize(("has_extra", "state"), [(False, "missing"), (True, "failed")])
async def test_with_no_extra_or_no_model_it_says_so(tmp_path, monkeypatch, has_extra, state):
    monkeypatch.setattr(model, "has_extra", lambda: has_extra)
    transcriber = Transcriber(str(tmp_path))
    transcriber.wake(may_download=False)
    while transcriber.state.state == "waking":
        await asyncio.sleep(0.01)
    assert transcriber.state.state == state
