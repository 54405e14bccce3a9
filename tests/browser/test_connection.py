"""Phones that sleep, roam, and have their own idea of the time."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.party import Screen, begin


def seconds_left(server, code):
    view = server.json(f"/api/rooms/{code}")
    return view["game"]["turn"]["timer"]["ends"] - view["now"]


def assert_timer_agrees(screen, server):
    most = seconds_left(server, screen.code)
    shown = screen.seconds_left()
    # The page rounds up, and draws ten times a second.
    assert seconds_left(server, screen.code) - 1 <= shown <= most + 3


def test_a_phone_whose_network_goes_silent_says_so_and_comes_back_by_itself(
    far_party, relay, server
):
    phone = far_party.one_device()
    word = begin(phone)
    relay.stall()
    phone.sees("Connection lost")
    expect(phone.button("Correct")).to_be_disabled()
    phone.page.keyboard.press("ArrowRight")
    server.skip(15)
    relay.cut()
    relay.flow()
    expect(phone.page.get_by_text("Connection lost")).to_have_count(0)
    assert (phone.word(), phone.page.locator(".tally").inner_text()) == (word, "0")
    assert_timer_agrees(phone, server)
    phone.mark("Correct")


@pytest.mark.parametrize("lost", ["tap", "answer"])
def test_a_tap_cut_off_on_its_way_counts_once(far_party, relay, server, lost):
    phone = far_party.one_device()
    word = begin(phone)
    phone.is_settled()
    relay.stall(upward=lost == "tap")
    phone.tap("Correct")
    phone.sees("Connection lost")
    relay.cut()
    relay.flow()
    expect(phone.page.locator(".tally")).to_have_text("+1")
    phone.mark("Mistake")
    cards = server.json(f"/api/rooms/{phone.code}")["game"]["turn"]["cards"]
    assert [card["mark"] for card in cards] == ["correct", "mistake"]
    assert cards[0]["word"] == word


def test_a_reload_keeps_the_card_and_the_time(party, server):
    phone = party.one_device()
    word = begin(phone)
    server.skip(20)
    phone.page.reload()
    expect(phone.card).to_have_text(word)
    assert_timer_agrees(phone, server)


def test_a_phone_whose_clock_is_wrong_has_the_right_time_left(party, server):
    phone = party.device()
    phone.page.add_init_script("const real = Date.now; Date.now = () => real() + 7 * 60_000")
    phone.page.goto(party.url)
    phone.page.get_by_role("button", name="Play on this device").click()
    begin(phone)
    assert_timer_agrees(phone, server)
    first = phone.seconds_left()
    expect(phone.page.get_by_role("timer")).not_to_have_text(str(first))
    assert_timer_agrees(phone, server)


STORAGE = {
    "damaged": """
        for (const key of ["name", "taken", "muted", "seat.CODE", "seat.", "seat.OLDOLD"])
            localStorage[`aliasgame.1.${key}`] ??= "{\\0".repeat(99);
    """,
    "stale": """
        for (let n = 0; n < 500; n++)
            localStorage[`aliasgame.1.seat.OLD${n}`] = "a".repeat(43) + " 1";
        localStorage["aliasgame.1.seat.CODE"] = "b".repeat(43) + " 1";
    """,
    "full": """
        for (let size = 1 << 20, n = 0; size; )
            try { localStorage.setItem(n++, "x".repeat(size)) } catch { size >>= 1 }
    """,
    "blocked": """
        Object.defineProperty(window, "localStorage", { get() { throw new DOMException() } });
    """,
}


@pytest.mark.parametrize("state", STORAGE)
def test_joining_works_whatever_the_browser_has_saved(party, server, state):
    code = server.json("/api/rooms", {})["code"]
    phone = party.device()
    phone.page.add_init_script(STORAGE[state].replace("CODE", code))
    phone.page.goto(party.url)
    phone.page.get_by_label("Room code").fill(code)
    phone.tap("Join")
    phone.join("Bo")
    phone.page.reload()
    expect(phone.page.locator(".badge")).to_contain_text("Bo")
    if state == "stale":
        assert phone.page.evaluate("localStorage.length") < 30


def test_a_closed_tab_finds_its_way_back_from_the_home_page(party):
    phone = party.one_device()
    word, code = begin(phone), phone.code
    again = phone.page.context.new_page()
    phone.page.close()
    again.goto(party.url)
    again.get_by_role("button", name=f"Back to room {code[:3]} {code[3:]}").click()
    expect(again.locator(".card .word")).to_have_text(word)


def test_the_shared_screen_beside_a_seat_in_one_browser_gets_no_secret(party):
    ann = party.one_device()
    with ann.page.context.expect_page() as opened:
        ann.tap("Menu")
        ann.page.get_by_role("link", name="Open the shared screen").click()
    tv = Screen(opened.value, party.problems)
    ann.tap("Close")
    word = begin(ann)
    tv.page.reload()
    tv.sees("Player 1 is explaining")
    expect(tv.card).to_have_count(0)
    views = [message["you"] for message in map(json.loads, tv.received) if "you" in message]
    assert views
    assert all(not any(view.values()) for view in views)
    ann.page.reload()
    assert ann.mark("Correct") == word
    tv.sees(word)


def test_a_page_from_an_older_release_reloads_itself(far_party, relay):
    phone = far_party.one_device()
    word = begin(phone)
    build = phone.page.locator("meta[name=build]")
    build.evaluate("(meta) => meta.content = 'older'")
    relay.cut()
    expect(build).not_to_have_attribute("content", "older")
    expect(phone.card).to_have_text(word)


def test_the_back_button_in_mid_turn_costs_no_time(party):
    phone = party.one_device()
    word, code = begin(phone), phone.code
    phone.page.go_back()
    phone.tap(f"Back to room {code[:3]} {code[3:]}")
    phone.tap("Show Player 1's card")
    expect(phone.card).to_have_text(word)


@pytest.mark.parametrize("is_cut", [False, True])
def test_the_socket_is_opened_before_the_script_arrives(far_party, relay, server, is_cut):
    phone, sockets, held = far_party.device(), [], []
    phone.page.on("websocket", lambda socket: sockets.append(socket))
    phone.page.route("**/app.js", lambda route: held.append(route))
    code = server.json("/api/rooms", {})["code"]
    with phone.page.expect_request("**/app.js"):
        phone.page.goto(far_party.url + code, wait_until="commit")
    phone.page.wait_for_function("() => window.earlySocket?.readyState === WebSocket.OPEN")
    if is_cut:
        relay.cut()
        phone.page.wait_for_function("() => earlySocket.readyState === WebSocket.CLOSED")
    held[0].fulfill(body=server.fetch("/static/app.js"), content_type="text/javascript")
    phone.join("Ann")
    assert len(sockets) == 1 + is_cut
