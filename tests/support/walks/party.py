"""The Hat, and what a party does beside playing."""

from playwright.sync_api import expect


def hat(tour, crowd=()):
    ann, tv = tour.room(game="hat", fishbowl={"words_each": 1, "rounds": ["explain", "act"]})
    bo, cy = tour.guest(ann, "Bo"), tour.guest(ann, "Cy")
    tour.add(ann, "Di")
    tour.crowd(tv, ann.code, crowd)
    tour.tap(bo, "naming", team=tour.texts["team.blue"])
    expect(bo.page.locator("dialog .main")).to_be_visible()
    tour.look("hat.team", bo)
    bo.page.locator("dialog .main").click()
    for name, screen in (("hat.lobby", ann), ("hat.lobby.guest", bo), ("hat.lobby.tv", tv)):
        tour.look(name, screen)
    tour.tap(ann, "lobby.start")
    ann.is_in("ready")
    for name, screen in (("hat.ready", ann), ("hat.ready.guest", bo), ("hat.ready.tv", tv)):
        tour.look(name, screen)
    tour.tap(ann, "ready.go")
    tour.words(ann, "skip", "correct", "correct")
    tour.tap(bo, "challenge")
    tour.tap(cy, "menu")
    tour.tap(cy, "reaction.clap")
    cy.page.keyboard.press("Escape")
    for name, screen in (("hat.turn.tv", tv), ("hat.turn", ann), ("hat.listening", bo)):
        tour.look(name, screen)
    tour.server.skip(30)
    ann.is_in("review")
    for name, screen in (("hat.review", ann), ("hat.review.guest", bo), ("hat.review.tv", tv)):
        tour.look(name, screen)
    tour.tap(ann, "menu")
    tour.tap(ann, "ending.call")
    expect(ann.page.locator("dialog .menu")).to_have_count(0)
    tour.tap(ann, "ending.call")
    tour.tap(ann, "review.confirm")
    ann.is_in("ready")
    tour.tap(ann, "menu")
    tour.tap(ann, "tools.pass", team=bo.page.locator(".badge span").text_content())
    expect(tv.page.locator(".steps")).to_be_visible()
    tour.look("hat.podium.tv", tv)
    tour.look("hat.winner", bo)


def emoji(tour):
    ann, tv = tour.room(game="hat", typed=True, fishbowl={"rounds": ["act"]})
    _, cy, _ = (tour.guest(ann, name) for name in ("Bo", "Cy", "Di"))
    tour.tap(ann, "lobby.start")
    tour.tap(ann, "ready.go")
    ann.type("a word")
    ann.page.wait_for_timeout(600)
    ann.sees(tour.texts["refusal.only_emoji"])
    ann.box.fill("")
    for key in "🐶🏠":
        ann.tap(key)
    tour.tap(ann, "talk.send")
    cy.type("zzz")
    for name, screen in (("emoji", ann), ("emoji.guesser", cy), ("emoji.tv", tv)):
        tour.look(name, screen)
