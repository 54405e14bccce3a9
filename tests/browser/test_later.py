"""What most guests never open comes later, with its texts and its styles."""

from playwright.sync_api import expect


def test_help_brings_its_own_texts_and_styles_in_each_language(party, server):
    assert "help.explain" not in server.json("/static/text-en.json")
    assert b".rule{" not in server.fetch("/static/app.css")
    phone, asked = party.device(), []
    phone.page.on("request", lambda request: asked.append(request.url))
    phone.page.goto(party.url)
    phone.sees("Host a game")
    assert [url for url in asked if "later" in url] == []
    for code in ("en", "de"):
        phone.page.locator("select").select_option(code)
        phone.tap(server.json(f"/static/text-{code}.json")["help"])
        phone.sees(server.json(f"/static/later-{code}.json")["help.explain"])
        expect(phone.page.locator(".rule").first).to_have_css("display", "grid")
        phone.page.keyboard.press("Escape")


def test_they_are_asked_for_again_and_follow_a_language_chosen_meanwhile(party, server):
    phone, held = party.open(), []
    for name in ("later.css", "later-de.json"):
        phone.page.route(f"**/{name}", lambda route: route.abort(), times=1)
    phone.page.route("**/text-de.json", lambda route: held.append(route), times=1)
    with phone.page.expect_request("**/text-de.json"):
        phone.page.locator("select").select_option("de")
    phone.tap("How to play")
    phone.sees(server.json("/static/later-en.json")["help.explain"])
    expect(phone.page.locator(".rule").first).to_have_css("display", "grid")
    held[0].continue_()
    phone.sees(server.json("/static/later-de.json")["help.explain"])
