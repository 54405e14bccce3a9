"""A whole game of each kind, in WebKit and in Firefox."""

import pytest

from tests.support.other_browsers import eventually, firefox, webkit
from tests.support.party import stored_seat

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
