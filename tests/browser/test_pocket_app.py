"""The phone's game as an app: its downloads, its versions, its tabs and its storage."""

import json
import re
import shutil
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.test_access import AXE, FINDINGS
from tests.support.chromium import HOME_NETWORK, SMALL_PHONE
from tests.support.flaws import flaws
from tests.support.party import Party, Screen, begin
from tests.support.pocket import READY, Phone, StaticHost
from tools.site.packs import write_pack
from tools.site.page import write_entries

pytestmark = pytest.mark.full

BUILD = "document.querySelector('meta[name=build]').content"
LATEST = "caches.match('latest').then((note) => note.json())"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15"


def test_a_download_that_is_cut_off_goes_on_where_it_stopped(browser, site, tmp_path):
    with (
        StaticHost() as host,
        closing(Phone(browser.browser_type, tmp_path, host.url, user_agent=IPHONE)) as phone,
    ):
        asked = []
        phone.context.on("request", lambda request: asked.append(request.url))
        host.is_cut = lambda path: path.endswith(".bin") and len(host.pieces) >= 9
        phone.open().sees("The game: waiting for a signal")
        phone.sees("tap Share, and then “Add to Home Screen”")
        phone.tap("Just the dice")
        phone.tap("Roll the dice")
        phone.kill_and_reopen()
        expect(phone.shown(READY)).to_have_count(0)
        phone.play_here()
        host.is_cut = lambda path: False
        assert begin(phone)
        phone.page.go_back()
        phone.wait_until_ready()
        assert len(set(host.pieces)) == len(host.pieces)
        assert [
            url for url in asked if not url.removeprefix("blob:").startswith("http://127")
        ] == []
        assert host.strays == phone.problems == []


def test_a_new_version_waits_for_the_game_and_then_works_with_no_signal(
    pocket, static_host, site, tmp_path
):
    newer = shutil.copytree(site, tmp_path / "site")
    packs = json.loads((newer / "static" / "packs.json").read_text())
    (tmp_path / "note.txt").write_text("new")
    packs["files"] |= write_pack({"/note.txt": tmp_path / "note.txt"}, newer / "packs")
    write_entries(newer, packs, None)
    old = pocket.page.evaluate(BUILD)
    pocket.play_here().set(spaces=1)
    word = begin(pocket)

    static_host.folder = newer
    static_host.start()
    pocket.page.evaluate("dispatchEvent(new Event('online'))")
    for _ in range(300):
        if (new := pocket.page.evaluate(LATEST)) != old:
            break
        pocket.page.wait_for_timeout(100)
    assert len(static_host.pieces) == 1
    static_host.stop()
    pocket.kill_and_reopen()
    pocket.tap("Show Player 1's card")
    assert (pocket.page.evaluate(BUILD), pocket.mark("Correct")) == (old, word)
    pocket.skip(60)
    for name in ("Nobody", "Confirm", "Highlights", "Close", "To the home page"):
        pocket.tap(name)
    with pocket.page.expect_event("load"):
        pocket.tap("Use the new version")

    pocket.wait_until_ready()
    assert pocket.page.evaluate(BUILD) == new != old
    pocket.tap("Back to your game")
    pocket.sees("Red wins!")
    assert [name for name in pocket.page.evaluate("caches.keys()") if old in name] == []


def test_a_second_tab_takes_the_game_over_and_a_hidden_one_pauses_it(pocket):
    word = begin(pocket.play_here())
    second = Screen(pocket.context.new_page(), pocket.problems)
    second.page.goto(pocket.url)
    pocket.sees("The game is now open in another tab")
    second.tap("Show Player 1's card")
    assert second.mark("Correct") == word
    word = second.word()
    pocket.tap("Play here instead")
    second.sees("The game is now open in another tab")
    pocket.tap("Show Player 1's card")
    expect(pocket.card).to_have_text(word)

    pocket.page.evaluate("""() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    pocket.sees("The game waited for you")


def test_on_a_full_phone_the_game_waits_and_says_why(pocket):
    word = begin(pocket.play_here())
    origin = pocket.page.evaluate("origin")
    # Chromium looks at the quota only as it starts.
    pocket.close()
    pocket.launch()
    tools = pocket.context.new_cdp_session(pocket.page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    pocket.open().sees("This device can't save: it may be full")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    pocket.tap("Show Player 1's card")
    expect(pocket.card).to_have_text(word)


def test_a_browser_that_cannot_run_it_says_why_and_keeps_its_timer(browser, site):
    with StaticHost() as host, closing(Party(browser, host.port)) as party:
        for script, url, text in [
            ("delete window.WebAssembly", host.url, "This browser can't run the game"),
            ("delete window.caches", host.url, "the browser won't let the game save"),
            ("", host.url.replace("127.0.0.1", HOME_NETWORK), "starts with https://"),
        ]:
            phone = party.device(service_workers="block")
            phone.page.add_init_script(script)
            phone.page.goto(url)
            phone.tap(re.compile("^Play on this device"))
            expect(phone.shown(text)).to_have_count(2)
            phone.tap("Just the timer")
            expect(phone.page.get_by_role("timer")).to_be_visible()
        assert party.problems == []


def test_what_a_newer_release_saved_is_left_alone(pocket):
    pocket.page.goto(f"{pocket.url}static/icon.svg")
    pocket.page.evaluate(
        "new Promise((done) => indexedDB.open('aliasgame-pocket', 99).onsuccess = () => done())"
    )
    pocket.open().sees("A newer version saved your games")


def test_everything_goes_to_a_server_and_comes_back(pocket, party):
    word = begin(pocket.play_here())
    pocket.tap("To the home page")
    pocket.sees("Your rooms")
    pocket.tap("On this device")
    file = {"name": "a.json", "mimeType": "text/plain"}

    def import_into(screen, data):
        screen.page.get_by_label("Import from a file").set_input_files({**file, "buffer": data})

    def go_on(screen):
        screen.sees("Imported. New rooms: 1.")
        screen.tap("Close")
        screen.page.locator(".your-rooms .row").first.click()
        screen.tap("Show Player 1's card")
        return screen.mark("Correct"), screen.word()

    laptop = party.open()
    laptop.tap("Your key")
    import_into(laptop, pocket.download("Export everything"))
    was, word_there = go_on(laptop)
    assert was == word
    laptop.page.goto(party.url)
    laptop.sees("Your rooms")
    laptop.tap("Your key")
    pocket.tap("Delete everything")
    pocket.page.locator("dialog .bad").click()
    pocket.sees("Everything has been deleted")
    import_into(pocket, b"cat, dog")
    pocket.sees("That isn't a whole file")
    import_into(pocket, laptop.download("Export everything"))
    assert go_on(pocket)[0] == word_there


@pytest.mark.skipif(not AXE.exists(), reason="`make test-all` downloads axe-core")
def test_it_can_be_installed_and_its_own_screens_fit_a_small_phone(pocket):
    page = pocket.page
    page.set_viewport_size(SMALL_PHONE["viewport"])
    page.emulate_media(reduced_motion="reduce")
    pocket.wait_until_ready()
    manifest = pocket.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["scope"]) == ([], pocket.url)
    page.evaluate("""() => dispatchEvent(Object.assign(
        new Event("beforeinstallprompt"), { prompt: async () => window.wasPrompted = true }))""")
    page.evaluate(AXE.read_text("utf-8"))

    def look(text):
        pocket.sees(text)
        assert page.evaluate(FINDINGS) + flaws(page) == [], text

    look("Install the app")
    pocket.tap("Install the app")
    assert page.evaluate("wasPrompted")
    pocket.tap("How?")
    look("Double-click it")
    pocket.tap("Close")
    pocket.tap("On this device")
    pocket.tap(re.compile(r"^German \d"))
    look("German: waiting for a signal")
    pocket.tap("Close")
    pocket.play_here()
    look("Start the game")
