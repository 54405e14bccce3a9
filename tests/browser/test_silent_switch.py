"""An iPhone's silent switch mutes Web Audio, and it has no vibration."""

import pytest
from playwright.sync_api import expect

from tests.support.party import begin

pytestmark = pytest.mark.full

# WebKit's rule: the switch is ignored in a playback session, or while unmuted media is playing.
SILENT_IPHONE = """
delete Navigator.prototype.vibrate;
window.heard = [];
window.sessions = [];
const isPlaying = (video) =>
    !video.paused && !video.muted && video.srcObject.getAudioTracks().length > 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) {
    const hasMedia = [...document.querySelectorAll("video")].some(isPlaying);
    if (hasMedia || navigator.audioSession?.type === "playback") heard.push(this.frequency.value);
    start.call(this, at);
};
window.covers = [];
new MutationObserver(() => {
    for (const cover of document.querySelectorAll(".rung.own")) {
        const { width, height } = cover.getBoundingClientRect();
        const words = getComputedStyle(cover.firstChild, "::after").content;
        const isWhole = width === innerWidth && height === innerHeight;
        covers.push([words, getComputedStyle(cover).backgroundColor, isWhole]);
    }
}).observe(document, { subtree: true, childList: true });
"""
# From iOS 16.4, and over HTTPS, where a wake lock takes the place of the video.
NEWER = """
navigator.wakeLock = { request: async () => ({ release() {} }) };
navigator.audioSession = {
    get type() { return sessions.at(-1) ?? "auto"; },
    set type(type) { if (type !== this.type) sessions.push(type); },
};
"""
BELL, RED = 1319, "rgb(185, 47, 38)"


def silenced(screen, script=SILENT_IPHONE + NEWER):
    screen.page.add_init_script(script)
    screen.page.reload()
    return screen


def comes_true(screen, condition):
    screen.page.wait_for_function(f"() => {condition}")


@pytest.mark.parametrize("script", [SILENT_IPHONE, SILENT_IPHONE + NEWER], ids=["15", "16.4"])
def test_the_explainer_hears_the_bell_and_sees_it(party, server, script):
    ann, cy = (silenced(each, script) for each in party.two_phones())
    begin(ann)
    server.skip(60)
    comes_true(ann, f"heard.includes({BELL}) && covers.length")
    assert ann.page.evaluate("covers[0]") == ['"Time\'s up!"', RED, True]
    expect(ann.page.locator(".flourish")).to_have_count(0)
    expect(ann.page.locator(".card")).to_have_css("background-color", "rgb(255, 211, 204)")
    cy.sees("Time's up!")
    assert cy.page.evaluate("[covers, sessions]") == [[], []]


def test_music_is_stopped_only_for_the_bell(party, server):
    ann = silenced(party.two_phones()[0])
    begin(ann)
    ann.mark("Correct")
    assert ann.page.evaluate("sessions") == []
    server.skip(60)
    comes_true(ann, "sessions.join() === 'playback,auto'")


@pytest.mark.parametrize("setting", ["muted", "microphone"])
def test_the_session_is_left_alone_with_the_sound_off_or_the_microphone_on(party, server, setting):
    ann = party.two_phones()[0]
    # The microphone stays on while the server has not said whether it can listen.
    ann.page.route("**/api/voice", lambda route: route.fulfill(json={"state": "loading"}))
    ann.page.route("**/api/rooms/*/voice", lambda route: route.abort())
    ann.page.add_init_script("navigator.mediaDevices = { getUserMedia: () => new Promise(Array) }")
    kept = [f"aliasgame.1.{setting}", "yes" if setting == "muted" else ann.code]
    ann.page.evaluate("([key, value]) => localStorage.setItem(key, value)", kept)
    begin(silenced(ann))
    server.skip(60)
    comes_true(ann, "covers.length")
    assert ann.page.evaluate("sessions") == []


def test_in_dice_too_though_the_word_is_gone_by_then(party, server):
    settings = {"game": "dice", "dice": {"check_words": False}}
    ann = party.host_of(server.json("/api/rooms", {"players": ["Ann"], "settings": settings}))
    party.guest(ann.code, "Bo").add("Cy")
    silenced(ann).tap("Start the game")
    ann.tap("ALIAS!")
    expect(ann.page.get_by_role("timer").last).to_be_visible()
    ann.sees("Who got it?")
    server.skip(60)
    comes_true(ann, f"heard.includes({BELL}) && covers.length")


def test_just_the_timer_rings(party):
    phone = silenced(party.open("?timer"))
    phone.page.get_by_role("spinbutton").fill("1")
    phone.tap("Turn the timer")
    comes_true(phone, f"heard.includes({BELL})")
