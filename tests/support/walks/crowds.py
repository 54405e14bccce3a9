"""As many players as there is room for, some with long names."""

from playwright.sync_api import expect

NAMES = (
    *("Ann", "Wolfgang-Amadeus Müller", "Анастасия", "Di", "Eero", "Françoise", "Gus", "Hélène"),
    *("Iñaki", "Jo", "Konstantin", "Liv", "Maximiliane", "Noor"),
)
PUPILS = [f"{NAMES[n % len(NAMES)][:20]} {n}" for n in range(32)]


def six_teams(tour):
    ann, tv = tour.room(NAMES, teams=6, classic={"finish": 11, "stealing": "off"})
    tour.look("teams", ann)
    tour.look("teams.tv", tv)
    tour.tap(ann, "lobby.start")
    tour.tap(ann, "choose.number", n=4)
    tour.tap(ann, "ready.go")
    tour.words(ann, "skip", *["correct"] * 12)
    tour.server.skip(60)
    ann.is_in("open")
    tour.look("teams.open", ann)
    tour.look("teams.open.tv", tv)
    tour.mark(ann, "card.gotIt", team=tour.texts["team.orange"])
    tour.look("teams.review", ann)
    tour.look("teams.review.tv", tv)
    tour.tap(ann, "review.confirm")
    tour.sheet(ann, "teams.recap", "recap")
    expect(tv.page.locator(".finale .recap")).to_be_visible()
    tour.look("teams.recap.tv", tv)


def eight_at_a_tablet(tour):
    ann, tv = tour.room(NAMES[:9], game="dice", dice={"finish": 2, "discs": True})
    tour.look("nine", ann)
    ann.page.locator(".offer").get_by_role("button", name=NAMES[8]).click()
    tour.tap(ann, "lobby.start")
    for caller, guesser in ((NAMES[1], "Di"), (NAMES[2], NAMES[1])):
        ann.is_in("searching")
        tour.look("eight", ann)
        tour.look("eight.tv", tv)
        ann.page.locator(".button.own", has_text=caller).click()
        ann.is_in("explaining")
        tour.look("eight.explaining", ann)
        ann.page.locator(".button.own, .guessers .button", has_text=guesser).first.click()
    expect(tv.page.locator(".finale .recap")).to_be_visible()
    tour.look("eight.recap.tv", tv)


def full_class(tour):
    teacher, tv = tour.room((), table_size=4)
    tour.crowd(tv, teacher.code, PUPILS)
    tour.look("pupils.tv", tv)
    tour.tap(teacher, "class.split")
    expect(tv.page.locator(".class-table")).to_have_count(8)
    tour.look("seated.tv", tv)
    tour.tap(teacher, "lobby.start")
    expect(tv.page.locator(".lane")).to_have_count(16)
    tour.look("tables", teacher)
    tour.look("tables.tv", tv)


def class_at_dice(tour):
    teacher, tv = tour.room((), game="dice", table_size=4)
    tour.crowd(tv, teacher.code, PUPILS)
    tour.tap(teacher, "lobby.start")
    expect(tv.page.locator(".lane bdi")).to_have_count(32)
    tour.look("lanes", teacher)
    tour.look("lanes.tv", tv)
