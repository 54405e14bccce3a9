"""People at a party, each with a page, who do only what a finger can."""

import io
import re

import zxingcpp
from openpyxl import load_workbook
from PIL import Image
from playwright.sync_api import expect

from tests.support.chromium import HOME_NETWORK, PHONE, TELEVISION

PATIENCE_MS = 20_000

expect.set_options(timeout=PATIENCE_MS)


def stored_seat(room):
    """The key and the value by which a browser remembers that it opened the room."""
    return [f"aliasgame.1.seat.{room['code']}", f"{room['token']} 1"]


class Screen:
    def __init__(self, page, problems):
        self.page = page
        self.taps = 0
        self.received = []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: problems.append(error.message))
        page.on("console", lambda m: "Content Security" in m.text and problems.append(m.text))
        page.on("websocket", lambda ws: ws.on("framereceived", lambda f: self.received.append(f)))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, name):
        self.taps += 1
        self.button(name).click()

    def menu(self, name):
        self.tap("Menu")
        self.page.get_by_role("dialog").get_by_role("button", name=name).click()

    def sees(self, text):
        expect(self.shown(text).first).to_be_visible()

    def shown(self, text):
        """Leaving aside what is only for screen readers."""
        for_the_eye = self.page.locator(":not(.unseen, .unseen *):visible")
        return self.page.get_by_text(text).and_(for_the_eye)

    def is_in(self, phase):
        expect(self.page.locator("main")).to_have_attribute("data-phase", phase)

    def is_settled(self):
        expect(self.page.locator(".panel")).to_have_attribute("aria-disabled", "false")

    @property
    def card(self):
        return self.page.locator(".card .word")

    def word(self):
        return self.card.inner_text()

    def mark(self, name):
        """Marks the card, waits for it to go, and returns its word."""
        word = self.word()
        self.tap(name)
        expect(self.card.get_by_text(word, exact=True)).to_have_count(0)
        return word

    def amend(self, word, name):
        marks = self.page.get_by_role("group", name=word, exact=True)
        button = marks.get_by_role("button", name=name, exact=True)
        button.click()
        expect(button).to_have_attribute("aria-pressed", "true")

    @property
    def box(self):
        return self.page.locator(".type-box input")

    def type(self, text):
        self.box.fill(text)
        self.box.press("Enter")

    def secret(self, after=None):
        """The word in typed play, once it is no longer `after`."""
        secret = self.page.locator(".secret")
        expect(secret).not_to_have_text(after or "")
        return secret.inner_text()

    def seconds_left(self):
        return int(self.page.get_by_role("timer").inner_text())

    def shows_pawns(self, **positions):
        for team, position in positions.items():
            piece = self.page.locator(f".piece:has([data-team={team}])")
            expect(piece).to_have_attribute("data-position", str(position))

    def set(self, **numbers):
        labels = {"seconds": "Seconds a turn", "spaces": "Spaces to Finish"}
        self.tap("Settings")
        for name, number in numbers.items():
            field = self.page.get_by_role("spinbutton", name=labels[name])
            field.fill(str(number))
            field.blur()
            expect(self.page.locator(".summary")).to_contain_text(f"{number} {name[:-1]}")
        self.tap("Done")

    def keep_seat(self, room):
        self.page.evaluate("([key, value]) => localStorage.setItem(key, value)", stored_seat(room))

    def download(self, button):
        with self.page.expect_download() as download:
            self.tap(button)
        return download.value.path().read_bytes()

    def download_rows(self, button):
        return list(load_workbook(io.BytesIO(self.download(button))).active.values)

    def scan(self):
        picture = Image.open(io.BytesIO(self.page.locator("img.qr").screenshot()))
        return zxingcpp.read_barcode(picture).text

    def join(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.tap("Join")
        expect(self.page.locator(".badge")).to_be_visible()
        return self

    def add(self, name):
        # A guest's box is behind a button.
        opener = self.button("Add someone without a phone")
        if self.button("Add").or_(opener).inner_text() != "Add":
            opener.click()
        # By its button, since the home page has a field too, and may still be showing.
        field = self.page.locator(".field").filter(has=self.button("Add")).locator("input").last
        field.fill(name)
        self.tap("Add")
        expect(field).to_have_value("")

    @property
    def code(self):
        self.page.wait_for_url(re.compile(r"/[A-Z]{7}"))
        return re.search(r"/([A-Z]{7})", self.page.url)[1]


class Party:
    def __init__(self, browser, port):
        self._browser = browser
        self._contexts = []
        self.url = f"http://{HOME_NETWORK}:{port}/"
        self.problems = []

    def close(self):
        for context in self._contexts:
            context.close()

    def device(self, kind=PHONE, **options):
        """A browser of its own, with nothing open yet."""
        self._contexts.append(self._browser.new_context(**kind, **options))
        return Screen(self._contexts[-1].new_page(), self.problems)

    def open(self, path="", kind=PHONE, **options):
        screen = self.device(kind, **options)
        screen.page.goto(self.url + path)
        return screen

    def host(self, name=None, kind=PHONE, **options):
        screen = self.open("", kind, **options)
        screen.page.get_by_role("button", name="Host a game").click()
        screen.sees("Scan to join")
        if name:
            screen.add(name)
        return screen

    def host_of(self, room, kind=PHONE, **options):
        """The host's page for a room that was opened through the API."""
        screen = self.open("", kind, **options)
        screen.keep_seat(room)
        screen.page.goto(self.url + room["code"])
        return screen

    def one_device(self, kind=PHONE, **options):
        screen = self.open("", kind, **options)
        screen.tap(re.compile("^Play on this device"))
        return screen

    def guest(self, code, name, kind=PHONE, **options):
        return self.open(code, kind, **options).join(name)

    def television(self, code, **options):
        return self.open(f"{code}?tv", TELEVISION, **options)

    def four(self):
        """Ann, the host, and Cy are Red. Bo and Di are Blue."""
        ann = self.host("Ann")
        return ann, *(self.guest(ann.code, name) for name in ("Bo", "Cy", "Di"))

    def two_phones(self, **options):
        """Ann, the host, shares a phone with Bo and Di. Cy, her team-mate, has one alone."""
        ann = self.host("Ann", **options)
        ann.add("Bo")
        cy = self.guest(ann.code, "Cy")
        ann.add("Di")
        return ann, cy


def begin(explainer, chooser=None):
    """Starts the game, and its first turn. The explainer is the host."""
    explainer.tap("Start the game")
    (chooser or explainer).tap("Number 4")
    explainer.tap("Turn the timer")
    return explainer.word()
