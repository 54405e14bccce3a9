import pytest
from playwright.sync_api import expect

from aliasgame.words.deck import USUAL_LEVELS, words_in_play
from tests.support.chromium import LAPTOP
from tests.support.party import begin


def test_a_code_typed_in_lower_case_with_a_space_finds_the_room(party):
    code = party.host("Ann").code
    guest = party.open()
    field = guest.page.get_by_label("Room code")
    field.fill("bcd fgh")
    guest.tap("Join")
    guest.sees("There's no room with that code")
    field.fill(f"{code[:3]} {code[3:]} ".lower())
    field.press("Enter")
    guest.join("Bo").sees("Ann")


def test_a_link_to_no_room_says_so(party):
    for path in ("BCDFGHJ", "oops"):
        party.open(path).sees("There's no room with that code")


def test_the_qr_code_has_the_home_network_and_the_lobby_helps_when_nobody_comes(party, server):
    # These addresses are only ever drawn; nothing connects to them.
    server.addresses = ["192.168.1.23", "10.8.0.2"]
    laptop = party.device(LAPTOP)
    laptop.page.clock.install()
    laptop.page.goto(f"http://localhost:{server.port}/")
    laptop.page.get_by_role("button", name="Host a game").click()
    assert laptop.scan() == f"http://192.168.1.23:{server.port}/{laptop.code}"
    expect(laptop.page.get_by_text("firewall")).to_be_hidden()

    laptop.page.clock.fast_forward(31_000)
    for cause in ("same Wi-Fi", "firewall", "VPN", "keep devices apart"):
        laptop.sees(cause)
    laptop.tap("10.8.0.2")
    laptop.sees("or open 10.8.0.2")
    assert laptop.scan() == f"http://10.8.0.2:{server.port}/{laptop.code}"


def test_a_server_that_phones_cant_reach_says_so_at_once(party, server):
    laptop = party.device(LAPTOP)
    laptop.page.goto(f"http://localhost:{server.port}/")
    laptop.page.get_by_role("button", name="Host a game").click()
    laptop.sees("Phones can't reach this game")


def test_the_host_chooses_words_and_house_rules(party, server):
    phone = party.one_device()
    for chip in ("Medium", "Hard"):
        phone.tap(chip)
        expect(phone.button(chip)).to_have_attribute("aria-pressed", "false")
    phone.tap("Easy")
    phone.sees("That would leave no words")
    phone.tap("Animals")
    phone.tap("Settings")
    phone.tap("Off")
    phone.tap("More: Seconds a turn")
    phone.page.get_by_role("switch", name="Free skips").click()
    phone.tap("Done")
    animals = words_in_play("en", ("easy",), ("animals",))
    phone.sees(f"75 seconds a turn · 40 spaces · Free skips · No stealing · {len(animals)} words")
    assert begin(phone) in animals
    assert phone.mark("Skip") in animals
    expect(phone.page.locator(".tally")).to_have_text("0")
    expect(phone.page.locator(".space.dark")).to_have_count(0)


def test_players_are_renamed_moved_removed_and_shuffled(party):
    phone = party.one_device()
    phone.tap("Add a team")
    phone.tap("Player 1")
    phone.page.get_by_label("Name", exact=True).fill("Granny")
    phone.tap("Rename")
    phone.tap("Granny")
    phone.tap("Green")
    expect(phone.page.get_by_role("region", name="Green")).to_contain_text("Granny")
    phone.sees("Every team needs two players")
    phone.tap("Player 2")
    phone.tap("Remove from the game")
    phone.tap("Yes, remove Player 2")
    expect(phone.page.locator(".seat")).to_have_count(3)
    phone.add("Tom")
    phone.tap("Remove a team")
    phone.tap("Shuffle")
    expect(phone.page.get_by_role("region", name="Red").locator(".seat")).to_have_count(2)
    phone.tap("Start the game")
    phone.menu("End the game")
    phone.page.get_by_role("dialog").get_by_role("button", name="End the game").click()
    expect(phone.button("Granny")).to_be_visible()


def test_how_to_play_opens_from_the_home_page(party):
    phone = party.open()
    phone.tap("How to play")
    phone.sees("Never say the word")
    phone.page.keyboard.press("Escape")
    expect(phone.page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize("teams", [2, 6])
def test_a_full_room_and_its_qr_code_fit_on_the_television(party, server, teams):
    names = [f"Wilhelmina Charlotte {n}" for n in range(64)]
    tv = party.television(
        server.json("/api/rooms", {"players": names, "settings": {"teams": teams}})["code"]
    )
    expect(tv.page.locator(".seat")).to_have_count(64)
    for part in ("img.qr", ".invite .code", ".seat"):
        expect(tv.page.locator(part).last).to_be_in_viewport(ratio=1)


def test_grown_ups_joins_the_choice_or_is_played_alone(party, server):
    def has(levels, themes, grown_ups):
        tiles = {"Medium": "medium" in levels, "All": themes is None, "Grown-ups": grown_ups}
        for name, is_on in (tiles | {"Animals": bool(themes)}).items():
            expect(ann.button(name)).to_have_attribute("aria-pressed", str(is_on).lower())
        count = server.json(f"/api/rooms/{ann.code}")["room"]["words_in_play"]
        assert count == len(words_in_play("en", levels, themes, grown_ups=grown_ups)) > 100

    ann = party.one_device()
    ann.tap("Grown-ups")
    has(USUAL_LEVELS, None, True)
    for themes in (("animals",), ()):
        ann.tap("Animals")
        has(USUAL_LEVELS, themes, True)
    ann.tap("Grown-ups")
    has(USUAL_LEVELS, None, False)

    # It has no easy cards.
    for name in ("Grown-ups", "Medium", "Hard"):
        was_on = ann.button(name).get_attribute("aria-pressed")
        ann.tap(name)
        expect(ann.button(name)).not_to_have_attribute("aria-pressed", was_on)
    expect(ann.shown("Grown-ups")).to_have_count(0)
