"""Chromium plays a recording, over and over, as its microphone. The model is the real one."""

import re

import pytest
from playwright.sync_api import expect

from aliasgame.protocol.voice import VoiceState
from tests.support.chromium import MICROPHONE, SMALL_PHONE, launched
from tests.support.marks import needs_model
from tests.support.party import begin
from tests.support.servers import ServerThread
from tests.support.speech import needs_speech, piper, save, silence, spaced

pytestmark = [pytest.mark.full, needs_model, needs_speech]

# Headless Chromium has no voices. This one goes on until the test ends it.
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => [
        { name: "far", lang: "en-US", localService: false, default: true },
        { name: "near", lang: "en-GB", localService: true },
    ],
    speak: (speech) => spoken.push(speech),
    cancel() {},
} });
"""


@pytest.fixture(scope="module")
def browser(browser):
    with launched(browser.browser_type) as whole:
        yield whole


@pytest.fixture
def server(db):
    with ServerThread(db, speakers=1) as server:
        yield server


@pytest.fixture
def at_localhost(party, server):
    """On the host's own computer, where a browser allows the microphone."""
    party.url = f"http://localhost:{server.port}/"
    return party


def record(text):
    save(MICROPHONE, spaced(silence(0), piper(text), pause=1.2), 48000)


def with_the_computer(party, server, *words, **options):
    """Together, where Ann explains first."""
    settings = {"game": "together", "classic": {"turn_seconds": 300}}
    body = {"players": ["Ann"], "bots": ["hard"], "settings": settings, "start": True}
    server.deal_next(*words)
    ann = party.host_of(server.json("/api/rooms", body), **options)
    ann.sent = []
    ann.page.on("websocket", lambda ws: ws.on("framesent", lambda f: ann.sent.append(f)))
    return ann


def sound_sent(screen):
    screen.page.wait_for_timeout(300)
    sound, screen.sent[:] = [frame[4:] for frame in screen.sent if isinstance(frame, bytes)], []
    return b"".join(sound)


def switch(screen, name):
    screen.is_settled()
    screen.page.get_by_role("switch", name=name).click()


def test_she_explains_aloud_and_the_computer_guesses(at_localhost, server):
    record("A very tall African animal with a long neck.")
    ann = with_the_computer(at_localhost, server, "giraffe", permissions=["microphone"])
    switch(ann, "Speak instead of typing")
    ann.sees("Not listening until it's your go")
    assert sound_sent(ann) == b""
    ann.tap("Turn the timer")
    expect(ann.page.locator(".voice-line")).to_contain_text("Listening")
    ann.sees("Beep got “giraffe”")
    ann.sees(re.compile("long neck"))

    ann.tap("Pause")
    ann.sees("Not listening")
    assert sound_sent(ann).strip(b"\0")
    assert sound_sent(ann) == b""


def test_she_guesses_aloud_and_scores_and_the_computer_does_not_hear_itself(at_localhost, server):
    record("Is it an elephant?")
    server.bot_manager.speed = 1
    ann = with_the_computer(at_localhost, server, "giraffe", "elephant", permissions=["microphone"])
    ann.page.add_init_script(VOICES)
    ann.page.reload()
    ann.tap("Turn the timer")
    ann.menu("Pass Ann's turn")
    ann.tap("Confirm")
    ann.sees("Get ready to guess")
    server.skip(4)
    ann.page.wait_for_function("() => spoken.length")
    clue, voice = ann.page.evaluate("[spoken[0].text, spoken[0].voice.name]")
    assert voice == "near"
    ann.sees(clue)

    ann.page.evaluate("() => { speechSynthesis.speak = (speech) => speech.onend(); }")
    ann.tap("Speak instead of typing")
    ann.sees("Ann got “elephant”")
    expect(ann.page.locator(".tally")).to_have_text("+1")

    ann.page.evaluate("() => { speechSynthesis.speak = () => window.isTalking = true; }")
    ann.page.wait_for_function("() => window.isTalking")
    sound_sent(ann)
    assert set(sound_sent(ann)) == {0}


def test_a_spoken_foul_is_held_back_as_a_typed_one_is(at_localhost, server):
    record("It is a small bag for women.")
    ann = with_the_computer(
        at_localhost, server, "handbag", kind=SMALL_PHONE, permissions=["microphone"]
    )
    ann.tap("Turn the timer")
    ann.tap("Speak instead of typing")
    ann.sees("“bag” is part of “handbag”")
    expect(ann.box).to_have_value(re.compile("small bag"))
    expect(ann.page.locator(".clue", has_text="bag")).to_have_count(0)


def test_among_people_the_referee_only_flags(at_localhost, server):
    record("It is a small bag for women.")
    ann = at_localhost.one_device(permissions=["microphone"])
    ann.tap("Menu")
    ann.page.get_by_role("switch", name="Let the referee listen").click()
    ann.sees("Not listening")
    server.deal_next("handbag")
    assert begin(ann) == "handbag"
    ann.sees("The referee is listening")
    ann.sees(re.compile("small bag"))
    ann.mark("Correct")
    server.skip(60)
    ann.mark("Nobody")
    expect(ann.page.locator(".doubted")).to_contain_text(
        re.compile("The referee heard:.*small bag")
    )
    ann.sees("Red moves 1 forward")


@pytest.mark.parametrize(
    ("origin", "state", "line"),
    [
        ("party", "asleep", "A microphone needs HTTPS or localhost"),
        ("at_localhost", "asleep", "The microphone is blocked"),
        ("at_localhost", "missing", "This server has no speech"),
    ],
)
def test_with_no_microphone_one_line_says_why_and_typing_works(
    request, server, origin, state, line
):
    server.transcriber.state = VoiceState(state)
    server.transcriber.wake = lambda: None
    ann = with_the_computer(request.getfixturevalue(origin), server, "giraffe")
    ann.tap("Turn the timer")
    ann.tap("Speak instead of typing")
    ann.sees(line)
    expect(ann.button("Speak instead of typing")).to_have_attribute("aria-pressed", "false")
    ann.type("a very tall African animal with a long neck")
    ann.sees("Beep got “giraffe”")


def test_the_download_is_shown_and_then_those_past_the_limit_are_told_to_type(at_localhost, server):
    record("Hello.")
    server.transcriber.state = VoiceState("downloading", 42)
    ann = with_the_computer(at_localhost, server, permissions=["microphone"])
    switch(ann, "Speak instead of typing")
    ann.sees("Downloading the speech model: 42%")
    server.transcriber.state = VoiceState("asleep")
    bo = with_the_computer(at_localhost, server, permissions=["microphone"])
    bo.tap("Turn the timer")
    bo.tap("Speak instead of typing")
    expect(bo.page.locator(".voice-line")).to_contain_text("Listening")
    ann.tap("Turn the timer")
    ann.sees("Too many are speaking just now. Type instead.")
    bo.tap("Turn the microphone off")
    expect(ann.page.locator(".voice-line")).to_contain_text("Listening")
