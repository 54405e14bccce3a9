"""A host's key: the owner's link, another device, another port, and what the release stored."""

import json
import re
import urllib.request
from contextlib import closing

import pytest
from playwright.sync_api import expect

from aliasgame.protocol.hosts import KEY_HEADER
from tests.released.fixtures import lay_out
from tests.support.party import Party, Screen, begin
from tests.support.servers import DIRECT, HOME_NETWORK, ServerThread

pytestmark = pytest.mark.full


def teach(teacher, words="perro, dog\ngato, cat"):
    """Opens a class with a list, and returns its code."""
    teacher.tap("Teach a class")
    teacher.tap("Own words")
    teacher.page.get_by_label("Your list").fill(words)
    teacher.tap("Play these words")
    teacher.sees("Your lists")
    teacher.tap("Done")
    return teacher.code


def rooms(screen):
    return screen.page.locator(".your-rooms .listed")


def settled(page):
    """The home page's buttons move down as the host's rooms arrive, which can lose a tap."""
    page.wait_for_load_state("networkidle")


def key_of(screen):
    return screen.page.evaluate("localStorage['aliasgame.1.key']")


def test_the_owner_finds_everything_on_another_port_and_no_key_is_in_an_address(browser, db):
    addresses = []
    with ServerThread(db) as first, closing(Party(browser, first.port)) as party:
        first.packs.mkdir()
        (first.packs / "ours.txt").write_text("cat\ndog")
        owner = party.device()
        owner.page.on("request", lambda r: addresses.extend([r.url, r.headers.get("referer", "")]))
        owner.page.goto(f"{party.url}#key={first.owner_key}")
        owner.page.wait_for_function("() => localStorage['aliasgame.1.key']")
        assert owner.page.url == party.url
        code = teach(owner)
        party.guest(code, "Pupil")
        stranger = party.host()
        with stranger.page.expect_response("**/api/lists") as offered:
            stranger.tap("Own words")
        assert offered.value.json() == []
    with ServerThread(db) as second, closing(Party(browser, second.port)) as party:
        owner = party.open(f"#key={second.owner_key}")
        expect(rooms(owner)).to_contain_text([re.compile("Class · Words of.*Pupils: 1")])
        owner.tap(re.compile("^Class"))
        owner.sees("Pupil")
        owner.tap("Own words")
        for name in (re.compile("^Words of"), "ours.txt"):
            expect(owner.page.get_by_role("dialog").locator(owner.button(name))).to_be_visible()
    assert not any(first.owner_key in address.partition("#")[0] for address in addresses)
    assert party.problems == []


def test_a_host_whose_browser_cleared_its_storage_is_the_teacher_again(party):
    teacher = party.open()
    code = teach(teacher)
    teacher.page.goto(party.url)
    expect(rooms(teacher)).to_have_count(1)
    teacher.page.evaluate("localStorage.clear(); sessionStorage.clear()")
    teacher.page.goto(party.url + code)
    expect(teacher.button("Start the game")).to_be_visible()


def test_a_key_is_carried_by_its_qr_code_and_the_other_devices_rooms_come_along(party):
    laptop, phone = party.open(), party.one_device()
    assert phone.code
    code = teach(laptop)
    home = laptop.page.context.new_page()
    home.goto(party.url)
    settled(home)
    home.get_by_role("button", name="Your key").click()
    home.get_by_role("button", name="Use it on another device").click()
    laptop.page = home
    link = laptop.scan()
    assert link == f"{party.url}#key={key_of(laptop)}"

    phone.page.goto(link)
    phone.sees("Use it only if it is your own")
    phone.tap("Cancel")
    expect(rooms(phone)).to_have_count(1)
    assert key_of(phone) != key_of(laptop)
    phone.page.goto(link)
    phone.sees("will move to that key")
    phone.tap("Use this key")
    expect(rooms(phone)).to_have_count(2)

    # The class is still open on the laptop, so the phone may be meant for a pupil's seat.
    phone.page.goto(party.url + code)
    phone.tap("This is your room: open it as its host")
    expect(phone.button("Start the game")).to_be_visible()


def test_a_key_is_exported_replaced_emptied_and_forgotten(party):
    teacher = party.open()
    pupil = party.guest(teach(teacher), "Pia")
    teacher.page.goto(party.url)
    settled(teacher.page)
    teacher.tap("Your key")
    whole = json.loads(teacher.download("Export everything"))
    assert whole["lists"][0]["words"][0] == {"word": "perro", "meaning": "dog"}
    assert whole["rooms"][0]["players"][0]["name"] == "Pia"
    old = key_of(teacher)
    for button, done in (
        ("Replace the key", "Rooms: 1. Lists: 1."),
        ("Delete everything", "Rooms: 0. Lists: 0."),
    ):
        teacher.tap(button)
        teacher.sees("Cancel")
        teacher.tap(button)
        teacher.sees(done)
    assert key_of(teacher) not in (old, None)
    pupil.sees("The class has been deleted")
    for _ in "12":
        teacher.tap("Take it off this device")
    teacher.sees("The key is no longer on this device.")
    assert (key_of(teacher), teacher.page.context.cookies()) == (None, [])


def test_a_replacement_that_fails_changes_nothing_and_one_whose_answer_is_lost_holds(party):
    teacher = party.open()
    teach(teacher)
    other = party.open(f"#key={(old := key_of(teacher))}")
    other.tap("Use this key")
    expect(rooms(other)).to_have_count(1)

    def lose_the_answer(route):
        request = route.request
        headers = {KEY_HEADER: request.headers[KEY_HEADER.lower()]}
        url = request.url.replace(HOME_NETWORK, "127.0.0.1")
        DIRECT.open(urllib.request.Request(url, request.post_data_buffer, headers)).close()
        route.abort()

    for fault, is_replaced in ((lambda route: route.abort(), False), (lose_the_answer, True)):
        teacher.page.goto(party.url)
        teacher.page.route("**/api/host/move", fault, times=1)
        settled(teacher.page)
        for name in ("Your key", "Replace the key", "Replace the key"):
            teacher.tap(name)
        teacher.sees("Rooms: 1. Lists: 1.")
        teacher.page.reload()
        expect(rooms(teacher)).to_have_count(1)
        assert (key_of(teacher) != old) == is_replaced
    teacher.tap(re.compile("^Class"))
    expect(teacher.button("Start the game")).to_be_visible()
    other.page.reload()
    other.sees("This key has been replaced")
    expect(rooms(other)).to_have_count(0)


def test_taking_a_key_off_a_device_closes_its_rooms_in_every_tab(party):
    teacher = party.open()
    code = teach(teacher)
    home = Screen(teacher.page.context.new_page(), party.problems)
    home.page.goto(party.url)
    settled(home.page)
    for name in ("Your key", "Take it off this device", "Take it off this device"):
        home.tap(name)
    teacher.page.wait_for_url(party.url)
    teacher.page.goto(party.url + code)
    teacher.sees("Join the game")


def test_a_host_who_left_takes_the_locked_room_back(party):
    ann = party.host("Ann")
    bo = party.guest(ann.code, "Bo")
    ann.menu("Leave the room")
    ann.tap("Leave the room")
    bo.sees("You're the host now.")
    bo.tap("Menu")
    bo.page.get_by_role("switch", name="Lock the room").click()
    expect(bo.page.get_by_role("switch", name="Lock the room")).to_be_checked()
    ann.tap(re.compile("^Alias"))
    ann.tap("This is your room: open it as its host")
    expect(ann.button("Unlock")).to_be_visible()


def test_a_host_deletes_a_room_from_its_menu_or_from_the_home_page(party):
    ann, cy = party.two_phones()
    begin(ann)
    cy.tap("Menu")
    expect(cy.button("Delete the room")).to_have_count(0)
    ann.menu("Delete the room")
    ann.tap("Delete the room")
    for screen in (ann, cy):
        screen.sees("The room has been deleted")
    ann.tap("To the home page")
    ann.tap(re.compile("^Host a game"))
    code = ann.code
    ann.page.go_back()
    ann.tap(f"Delete room {code[:3]} {code[3:]}")
    ann.tap("Delete")
    expect(rooms(ann)).to_have_count(0)
    expect(ann.button(re.compile("^Back to room"))).to_have_count(0)


def test_a_server_that_deletes_rooms_says_when(browser, db):
    with ServerThread(db, keep_days=7) as server, closing(Party(browser, server.port)) as party:
        ann = party.host("Ann")
        ann.sees(re.compile(r"this room will be deleted on \w+ \d"))
        ann.page.goto(party.url)
        ann.sees(re.compile(r"If unused, deleted on \w+ \d"))


def test_a_locked_room_keeps_its_television_and_shows_a_new_one_no_name(party):
    ann = party.host("Ann")
    television = party.television(ann.code)
    television.sees("Ann")
    ann.tap("Menu")
    ann.page.get_by_role("switch", name="Lock the room").click()
    television.sees("The room is locked")
    television.page.reload()
    television.sees("Ann")
    with ann.page.context.expect_page() as beside:
        ann.page.get_by_role("link", name="Open the shared screen").click()
    expect(beside.value.locator(".seat", has_text="Ann")).to_be_visible()
    stranger = party.television(ann.code)
    stranger.sees("ask the host to unlock it")
    assert '"Ann"' not in "".join(stranger.received)


def test_what_a_browser_stored_with_the_release_moves_to_the_server(browser, place, request):
    recorded = lay_out(place, request)
    stored = {each["name"]: each["value"] for each in recorded["browser"]["localStorage"]}
    lists = [each["value"] for each in recorded["browser"]["indexedDB"][0]["stores"][0]["records"]]
    with ServerThread(place) as server, closing(Party(browser, server.port)) as party:
        profile = {"cookies": [], "origins": [recorded["browser"] | {"origin": party.url[:-1]}]}
        old = party.open(storage_state=profile)
        expect(rooms(old)).to_have_count(2)

        new = party.open(f"#key={key_of(old)}")
        new.tap("Use this key")
        expect(rooms(new)).to_have_count(2)
        settled(new.page)
        new.tap("Your key")
        whole = json.loads(new.download("Export everything"))
        assert all(each.pop("saved_at") for each in whole["lists"])
        assert sorted(whole["lists"], key=lambda each: each["name"].casefold()) == lists
        assert whole["seen"] == stored["aliasgame.1.seen"].split("\n")
        assert whole["best"] == {"3.60": {"space": 3, "turn": 2}}
        new.tap("Close")
        new.tap(re.compile("^Class"))
        new.tap("Progress")
        new.sees(recorded["rooms"]["class"]["report"][0]["word"])
        old.page.reload()
        settled(old.page)
        old.tap("Your key")
        old.sees("Rooms: 2. Lists: 2.")
    assert party.problems == []


def test_a_list_that_the_server_couldnt_take_stays_in_the_browser(browser, db, request):
    recorded = lay_out(db, request)
    with ServerThread(db) as server, closing(Party(browser, server.port)) as party:
        profile = {"cookies": [], "origins": [recorded["browser"] | {"origin": party.url[:-1]}]}
        phone = party.device(storage_state=profile)
        phone.page.route("**/api/host/lists", lambda route: route.abort())
        phone.page.goto(party.url)
        settled(phone.page)
        phone.tap("Your key")
        phone.sees("Rooms: 2. Lists: 0.")
        phone.page.unroute("**/api/host/lists")
        phone.page.reload()
        settled(phone.page)
        phone.tap("Your key")
        phone.sees("Rooms: 2. Lists: 2.")


def test_the_best_result_and_the_seen_words_follow_the_key(party, server):
    def play(phone, correct):
        phone.tap(re.compile("^Host a game"))
        for name in ("Ann", "Bo"):
            phone.add(name)
        phone.tap("Play Together")
        phone.set(spaces=2)
        phone.tap("Start the game")
        phone.menu("Call the last round")
        phone.tap("Call the last round")
        phone.tap("Turn the timer")
        words = [phone.mark("Correct") for _ in range(correct)]
        server.skip(60)
        words.append(phone.mark("Nobody"))
        phone.tap("Confirm")
        return words

    first = party.open()
    words = play(first, 2)
    first.sees("Your best so far!")
    second = party.open(f"#key={key_of(first)}")
    second.tap("Use this key")
    play(second, 1)
    second.sees("Your best: Space 2, on turn 1")
    assert set(words) <= set(
        next(r for r in server.registry.rooms if r.code == second.code).room.words.avoid
    )


def test_in_safari_a_socket_that_wont_open_names_private_relay(party):
    phone = party.device()
    phone.page.add_init_script("""
        Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
        const Real = WebSocket;
        WebSocket = class extends Real {
            constructor(url) { super(url.replace("/socket", "/none")); }
        };
    """)
    phone.page.goto(party.url)
    phone.tap(re.compile("^Host a game"))
    phone.sees("iCloud Private Relay")
