"""A whole game of each kind, in WebKit and in Firefox."""

import pytest

from tests.support.other_browsers import eventually, firefox, webkit
from tests.support.party import stored_seat
from tests.support.pocket import HOW_TO_BUILD, READY, SITE, StaticHost

pytestmark = pytest.mark.full

WATCH = "window.errors = []; addEventListener('error', (event) => errors.push(event.message))"


@pytest.fixture(scope="module", params=[webkit, firefox])
def window(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as window:
        yield window


def tap(window, name):
    is_ready = "not(ancestor-or-self::*[@aria-disabled='true' or @disabled])"
    window.click(f'//button[{is_ready}][normalize-space()="{name}" or @aria-label="{name}"]')


def sees(window, text, within="main"):
    eventually(lambda: text in window.run(f"return document.querySelector('{within}').innerText"))


def insist(window, name, until):
    """For a button that ignores taps for a moment, or moves as the dice settle."""
    script = """const [name, until] = arguments;
        const words = (each) => each.ariaLabel ?? each.textContent.replace(/\\s+/g, " ").trim();
        const all = [...document.querySelectorAll("main *")];
        if (all.some((each) => words(each) === until)) return true;
        all.find((each) => each.matches("button") && words(each) === name)?.click();"""
    eventually(lambda: window.run(script, name, until))


def start(window, server, others, **settings):
    room = server.json("/api/rooms", {"players": others, "settings": settings})
    home = f"http://{window.host}:{server.port}/"
    window.go(home)
    sees(window, "Host a game")
    window.run("localStorage.setItem(arguments[0], arguments[1])", *stored_seat(room))
    window.go(home + room["code"])
    window.run(WATCH)
    window.type("//form[contains(@class, 'field')]//input", "Zoë")
    tap(window, "Add")
    tap(window, "Start the game")


def finish(window, result):
    sees(window, result)
    tap(window, "Highlights")
    sees(window, "Silver tongue", "dialog")
    assert window.run("return errors") == []


@pytest.mark.parametrize(
    ("game", "others", "result"),
    [
        ("classic", ["Ann", "Bo", "Cy"], "Red wins!"),
        ("together", ["Ann"], "You did it!"),
        ("pairs", ["Ann", "Bo"], "Ann and Bo share the win!"),
    ],
)
def test_a_game_with_cards(window, server, game, others, result):
    server.deal_next("giraffe", "handbag")
    start(window, server, others, game=game, classic={"finish": 1})
    if game == "classic":
        tap(window, "Number 4")
    tap(window, "Turn the timer")
    sees(window, "giraffe")
    tap(window, "Correct")
    sees(window, "handbag")
    server.skip(60)
    tap(window, "Nobody")
    tap(window, "Confirm")
    finish(window, result)


def test_alias_dice(window, server):
    start(window, server, ["Ann", "Bo"], game="dice", dice={"finish": 1})
    tap(window, "Zoë ALIAS!")
    sees(window, "Zoë explains")
    tap(window, "Ann got it")
    finish(window, "Ann and Zoë share the win!")


@pytest.mark.skipif(not SITE.exists(), reason=HOW_TO_BUILD)
def test_a_game_with_no_server_and_no_signal(window):
    with StaticHost() as host:
        window.go(host.url)
        sees(window, READY)
    window.click("//button[contains(., 'Play on this device')]")
    window.click("//button[contains(., 'Alias Dice')]")
    tap(window, "Start the game")
    insist(window, "Player 2 ALIAS!", "Player 2 explains")
    window.go(host.url)
    window.run(WATCH)
    insist(window, "Resume", "Player 1 got it")
    insist(window, "Player 1 got it", "Player 3 ALIAS!")
    tap(window, "Menu")
    tap(window, "Call the last round")
    window.click("//dialog//button[contains(@class, 'bad') and not(@disabled)]")
    sees(window, "Last word!", "body")
    insist(window, "Player 3 ALIAS!", "Player 3 explains")
    insist(window, "Player 1 got it", "Player 1 wins!")
    finish(window, "Player 1 wins!")
