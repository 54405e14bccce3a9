"""A walk through every screen, in any language and at any size, with a stop at each."""

from playwright.sync_api import expect

from aliasgame.words.dictionary import dictionary
from tests.support.chromium import PHONE


class Tour:
    finish = 1
    """So that one word wins."""

    def __init__(self, party, server, look, kind=PHONE, language="en", **options):
        """`look` is given each stop's name and screen."""
        self.party, self.server, self._look = party, server, look
        self.kind, self.language = kind, language
        self.options = {"locale": language, **options}
        self.texts = server.json(f"/static/text-{language}.json")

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
        host.page.locator("main .field input").last.fill(name)
        host.button(self.texts["lobby.add.go"]).click()
        expect(host.page.locator(".seat", has_text=name)).to_be_visible()

    def home(self):
        phone = self.party.open("", self.kind, **self.options)
        expect(phone.page.locator(".home")).to_be_visible()
        self.look("home", phone)
        self.sheet(phone, "help", "help")
        self.sheet(phone, "print", "print")
        for page, button in (("just.timer", "ready.go"), ("just.dice", "just.roll")):
            self.tap(phone, page)
            self.tap(phone, button)
            self.look(page, phone)
            self.tap(phone, "close")

    def alias(self):
        ann, tv = self.room(classic={"finish": 7, "dark_spaces": [3]})
        bo = self.guest(ann, "Bo", "join")
        cy = self.guest(ann, "Cy")
        self.add(bo, "Di")
        for name, screen in (("lobby", ann), ("lobby.guest", cy), ("lobby.tv", tv)):
            self.look(name, screen)
        self.sheet(ann, "settings", "settings")
        self.sheet(ann, "words", "own")
        self.sheet(ann, "computer", "computer.add")
        ann.page.locator("button.seat", has_text="Cy").click()
        self.sheet(ann, "player")
        self.tap(ann, "lobby.start")
        bo.is_in("choosing")
        self.look("choosing", bo)
        self.tap(bo, "choose.number", n=4)
        ann.is_in("ready")
        self.look("ready", ann)
        self.tap(ann, "ready.go")
        for key in ("correct", "correct", "skip", "correct", "correct"):
            self.mark(ann, f"card.{key}")
        for name, screen in (("explaining.tv", tv), ("explaining", ann), ("guessing", cy)):
            self.look(name, screen)
        self.sheet(ann, "menu", "menu")
        self.tap(cy, "pause")
        expect(ann.page.locator(".paused")).to_be_visible()
        self.look("paused", ann)
        self.tap(ann, "pause.resume")
        expect(ann.card).to_be_visible()
        self.server.skip(60)
        ann.is_in("open")
        self.look("open", ann)
        self.mark(ann, "card.gotIt", team=self.texts["team.blue"])
        self.look("review", ann)
        self.look("review.tv", tv)
        self.sheet(ann, "allowed", "allowed")
        self.tap(ann, "review.confirm")
        tv.is_in("stealing")
        self.look("stealing.tv", tv)
        self.look("cover", ann)
        self.tap(ann, "card.show")
        self.mark(ann, "card.gotIt", team=self.texts["team.blue"])
        self.look("stealing", ann)
        for _ in range(4):
            self.mark(ann, "card.gotIt", team=self.texts["team.red"])
        self.look("winner.tv", tv)
        self.look("winner", ann)
        self.sheet(ann, "recap", "recap")
        expect(tv.page.locator(".curtain .recap")).to_be_visible()
        self.look("recap.tv", tv)

    def dice(self):
        ann, tv = self.room(game="dice", dice={"finish": self.finish, "discs": True})
        bo = self.guest(ann, "Bo")
        self.add(bo, "Cy")
        self.tap(ann, "lobby.start")
        dice = ann.page.locator(".bowl .die")
        expect(dice).to_have_count(7)
        for name, screen in (("dice", ann), ("dice.shared", bo), ("dice.tv", tv)):
            self.look(name, screen)
        word = dictionary(self.language).best_in("".join(dice.all_text_contents()), 1)[0]
        ann.page.locator(".draft input").fill(word)
        self.tap(ann, "dice.call")
        tv.is_in("explaining")
        self.look("dice.explaining", ann)
        self.look("dice.guessing", bo)
        self.tap(ann, "card.gotIt", team="Bo")
        tv.is_in("finished")
        self.look("dice.winner", ann)
        self.look("dice.winner.tv", tv)

    def lesson(self):
        lesson = {
            "typed": True,
            "learning": True,
            "language": "es",
            "classic": {"finish": self.finish},
        }
        ann, tv = self.room(game="together", hat=True, **lesson)
        bo = self.guest(ann, "Bo")
        self.look("lesson.lobby", bo)
        self.server.deal_next("perro")
        self.tap(ann, "lobby.start")
        self.tap(ann, "ready.go")
        ann.type("un animal que ladra")
        bo.type("wolf")
        ann.box.fill("perros")
        expect(ann.page.locator(".warning")).to_be_visible()
        for name, screen in (("typing", ann), ("typing.guesser", bo), ("typing.tv", tv)):
            self.look(name, screen)
        self.tap(ann, "card.skip")
        ann.secret(after="perro")
        self.server.skip(60)
        self.tap(ann, "card.giveUp")
        ann.is_in("review")
        self.look("lesson.review", ann)
        ann.amend("perro", self.texts["card.correct"])
        self.tap(ann, "review.confirm")
        self.sheet(ann, "learnt", "learnt")

    def classroom(self):
        teacher, tv = self.room((), game="together", table_size=2)
        pupils = [self.guest(teacher, name) for name in ("Ann", "Bo")]
        self.tap(teacher, "class.split")
        self.look("class", teacher)
        self.look("class.pupil", pupils[0])
        self.tap(teacher, "lobby.start")
        pupils[0].is_in("ready")
        self.look("class.playing", teacher)
        self.look("class.tv", tv)


WALKS = ("home", "alias", "dice", "lesson", "classroom")
