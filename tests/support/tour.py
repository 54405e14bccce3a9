"""Takes a walk through the screens, in any language and at any size, with a stop at each."""

from playwright.sync_api import expect

from tests.support.chromium import PHONE

# Phones that only take a seat. Each answers the server's pings by itself.
CROWD = """async ([code, names]) => {
    for (const name of names) {
        const socket = new WebSocket(`ws://${location.host}/api/rooms/${code}/socket`);
        await new Promise((open) => socket.onopen = open);
        socket.send(JSON.stringify({ type: "hello" }));
        socket.send(JSON.stringify({ type: "join", id: "1", name }));
        await new Promise((done) => socket.onmessage = (m) => m.data.includes('"done"') && done());
        (window.crowd ??= []).push(socket);
    }
}"""


def texts_of(server, language):
    """Those of the first load, and those that come with later.js."""
    first, later = (server.json(f"/static/{part}-{language}.json") for part in ("text", "later"))
    return first | later


class Tour:
    finish = 1
    """So that one word wins."""

    def __init__(self, party, server, look, kind=PHONE, language="en", **options):
        """`look` is given each stop's name and screen."""
        self.party, self.server, self._look = party, server, look
        self.kind, self.language = kind, language
        self.options = {"locale": language, **options}
        self.texts = texts_of(server, language)

    def look(self, name, screen):
        expect(screen.page.locator(".loading, .finding")).to_have_count(0)
        expect(screen.page.locator('.panel[aria-disabled="true"]')).to_have_count(0)
        self._look(name, screen)

    def tap(self, screen, key, **blanks):
        name = self.texts[key].format(**blanks)
        screen.page.get_by_role("button", name=name).last.click()

    def sheet(self, screen, name, *keys):
        for key in keys:
            self.tap(screen, key)
        expect(screen.page.get_by_role("dialog")).to_be_visible()
        self.look(name, screen)
        screen.page.keyboard.press("Escape")
        expect(screen.page.get_by_role("dialog")).to_have_count(0)

    def mark(self, screen, key, **blanks):
        word = screen.word()
        self.tap(screen, key, **blanks)
        expect(screen.card.get_by_text(word, exact=True)).to_have_count(0)

    def room(self, players=("Ann",), bots=(), **settings):
        settings = {"language": self.language, **settings}
        room = self.server.json(
            "/api/rooms", {"players": players, "bots": bots, "settings": settings}
        )
        host = self.party.host_of(room, self.kind, **self.options)
        return host, self.party.television(room["code"], **self.options)

    def guest(self, host, name, stop=None):
        guest = self.party.open(host.code, self.kind, **self.options)
        guest.page.get_by_label(self.texts["join.name"]).fill(name)
        if stop:
            self.look(stop, guest)
        guest.button(self.texts["join.go"]).click()
        expect(guest.page.locator(".badge")).to_be_visible()
        return guest

    def add(self, host, name):
        go = host.button(self.texts["lobby.add.go"])
        # A guest's box is behind a button.
        opener = host.button(self.texts["lobby.add"])
        if go.or_(opener).inner_text() != self.texts["lobby.add.go"]:
            opener.click()
        host.page.locator("main .field").filter(has=go).locator("input").fill(name)
        go.click()
        expect(host.page.locator(".seat", has_text=name)).to_be_visible()

    def crowd(self, beside, code, names):
        beside.page.evaluate(CROWD, [code, list(names)])

    def words(self, screen, *keys):
        for key in keys:
            self.mark(screen, f"card.{key}")
