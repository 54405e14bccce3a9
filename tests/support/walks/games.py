"""Each way to play, from its start to its end."""

from playwright.sync_api import expect

from aliasgame.words.dictionary import dictionary


def home(tour):
    phone = tour.party.open("", tour.kind, **tour.options)
    expect(phone.page.locator(".home")).to_be_visible()
    tour.look("home", phone)
    tour.sheet(phone, "help", "help")
    tour.sheet(phone, "print", "print")
    for page, button in (("just.timer", "ready.go"), ("just.dice", "just.roll")):
        tour.tap(phone, page)
        tour.tap(phone, button)
        tour.look(page, phone)
        tour.tap(phone, "close")


def alias(tour):
    ann, tv = tour.room(classic={"finish": 7, "dark_spaces": [3]})
    bo = tour.guest(ann, "Bo", "join")
    cy = tour.guest(ann, "Cy")
    tour.add(bo, "Di")
    for name, screen in (("lobby", ann), ("lobby.guest", cy), ("lobby.tv", tv)):
        tour.look(name, screen)
    tour.sheet(ann, "settings", "settings")
    tour.sheet(ann, "words", "own")
    tour.sheet(ann, "computer", "computer.add")
    ann.page.locator("button.seat", has_text="Cy").click()
    tour.sheet(ann, "player")
    tour.tap(ann, "lobby.start")
    bo.is_in("choosing")
    tour.look("choosing", bo)
    tour.tap(bo, "choose.number", n=4)
    ann.is_in("ready")
    tour.look("ready", ann)
    tour.tap(ann, "ready.go")
    tour.words(ann, "correct", "correct", "skip", "correct", "correct")
    for name, screen in (("explaining.tv", tv), ("explaining", ann), ("guessing", cy)):
        tour.look(name, screen)
    tour.sheet(ann, "menu", "menu")
    tour.tap(cy, "pause")
    expect(ann.page.locator(".paused")).to_be_visible()
    tour.look("paused", ann)
    tour.tap(ann, "pause.resume")
    expect(ann.card).to_be_visible()
    tour.server.skip(60)
    ann.is_in("open")
    tour.look("open", ann)
    tour.mark(ann, "card.gotIt", team=tour.texts["team.blue"])
    tour.look("review", ann)
    tour.look("review.tv", tv)
    tour.sheet(ann, "allowed", "allowed")
    tour.tap(ann, "review.confirm")
    tv.is_in("stealing")
    tour.look("stealing.tv", tv)
    tour.look("cover", ann)
    tour.tap(ann, "card.show")
    tour.mark(ann, "card.gotIt", team=tour.texts["team.blue"])
    tour.look("stealing", ann)
    for _ in range(4):
        tour.mark(ann, "card.gotIt", team=tour.texts["team.red"])
    tour.look("winner.tv", tv)
    tour.look("winner", ann)
    tour.sheet(ann, "recap", "recap")
    expect(tv.page.locator(".finale .recap")).to_be_visible()
    tour.look("recap.tv", tv)


def dice(tour):
    ann, tv = tour.room(game="dice", dice={"finish": tour.finish, "discs": True})
    bo = tour.guest(ann, "Bo")
    tour.add(bo, "Cy")
    tour.tap(ann, "lobby.start")
    dice = ann.page.locator(".bowl .die")
    expect(dice).to_have_count(7)
    for name, screen in (("dice", ann), ("dice.shared", bo), ("dice.tv", tv)):
        tour.look(name, screen)
    word = dictionary(tour.language).best_in("".join(dice.all_text_contents()), 1)[0]
    ann.page.locator(".draft input").fill(word)
    tour.tap(ann, "dice.call")
    tv.is_in("explaining")
    tour.look("dice.explaining", ann)
    tour.look("dice.guessing", bo)
    tour.tap(ann, "card.gotIt", team="Bo")
    tv.is_in("finished")
    tour.look("dice.winner", ann)
    tour.look("dice.winner.tv", tv)


def lesson(tour):
    lesson = {
        "typed": True,
        "learning": True,
        "language": "es",
        "classic": {"finish": tour.finish},
    }
    ann, tv = tour.room(game="together", hat=True, deck=True, **lesson)
    bo = tour.guest(ann, "Bo")
    tour.look("lesson.lobby", bo)
    tour.server.deal_next("perro")
    tour.tap(ann, "lobby.start")
    tour.tap(ann, "ready.go")
    ann.type("un animal que ladra")
    bo.type("wolf")
    ann.box.fill("perros")
    expect(ann.page.locator(".warning")).to_be_visible()
    for name, screen in (("typing", ann), ("typing.guesser", bo), ("typing.tv", tv)):
        tour.look(name, screen)
    tour.tap(ann, "card.skip")
    ann.secret(after="perro")
    tour.server.skip(60)
    tour.tap(ann, "card.giveUp")
    ann.is_in("review")
    tour.look("lesson.review", ann)
    ann.amend("perro", tour.texts["card.correct"])
    tour.tap(ann, "review.confirm")
    tour.sheet(ann, "learnt", "learnt")


def classroom(tour):
    teacher, tv = tour.room((), game="together", table_size=2)
    pupils = [tour.guest(teacher, name) for name in ("Ann", "Bo")]
    tour.tap(teacher, "class.split")
    tour.look("class", teacher)
    tour.look("class.pupil", pupils[0])
    tour.tap(teacher, "lobby.start")
    pupils[0].is_in("ready")
    tour.look("class.playing", teacher)
    tour.look("class.tv", tv)
    tour.tap(pupils[0], "ready.go")
    tour.words(pupils[0], "skip", "correct", "mistake")
    tour.tap(teacher, "class.open.table", n=1)
    teacher.is_in("explaining")
    tour.tap(teacher, "menu")
    tour.tap(teacher, "tools.pass", team="Ann")
    teacher.is_in("review")
    tour.look("class.review", teacher)
    tour.tap(teacher, "class.back")
    tour.tap(teacher, "class.end")
    tour.tap(teacher, "menu.end")
    expect(teacher.button(tour.texts["class.lobby"])).to_be_visible()
    tour.look("class.scores", teacher)
    tour.tap(teacher, "class.report")
    expect(teacher.page.locator(".chart li")).to_have_count(3)
    tour.sheet(teacher, "report")
    tour.tap(teacher, "winner.rematch")
    tour.tap(pupils[1], "ready.go")
    tour.words(pupils[1], "correct")
    tour.tap(teacher, "class.end")
    tour.tap(teacher, "menu.end")
    tour.tap(teacher, "class.lobby")
    tour.tap(teacher, "class.report")
    teacher.page.get_by_role("dialog").locator("select").select_option("all")
    tour.tap(teacher, "progress.byPupil")
    expect(teacher.page.locator(".trend li")).to_have_count(2)
    tour.sheet(teacher, "progress")
    tour.tap(teacher, "class.roster")
    teacher.page.get_by_label(tour.texts["class.enrol"]).fill("Cy\nDi")
    tour.tap(teacher, "class.enrol")
    expect(teacher.page.get_by_role("dialog").locator(".seat")).to_have_count(4)
    tour.sheet(teacher, "roster")
    tour.tap(pupils[1], "class.notMe", name="Bo")
    pupils[1].tap("Cy")
    tour.look("class.pick", pupils[1])
    tour.tap(pupils[1], "class.pick.sure", name="Cy")
    expect(teacher.page.locator(".picked-names")).to_be_visible()
    tour.look("class.picked", teacher)
