from playwright.sync_api import expect


def test_a_new_number_from_the_server_leaves_the_focus_where_it_is(party):
    phone = party.one_device()
    phone.tap("Settings")
    field = phone.page.get_by_role("spinbutton", name="Spaces to Finish")
    field.focus()
    # As if it had been pressed just before the field was, and the answer were slow.
    phone.button("Less: Spaces to Finish").dispatch_event("click")
    expect(field).to_have_value("35")
    expect(field).to_be_focused()
    phone.page.keyboard.type("2")
    phone.page.keyboard.press("Tab")
    expect(phone.page.locator(".summary")).to_contain_text("· 2 spaces")


def test_a_refused_length_does_not_stay_in_the_field(party, server):
    body = {"players": list("ABCD"), "start": True}
    phone = party.host_of(server.json("/api/rooms", body))
    phone.tap("Number 1")
    phone.tap("Turn the timer")
    phone.mark("Correct")
    phone.mark("Correct")
    phone.menu("Pass Red's turn")
    phone.tap("Confirm")
    phone.menu("Settings")
    field = phone.page.get_by_role("spinbutton", name="Spaces to Finish")
    field.fill("2")
    field.blur()
    phone.sees("A pawn is already on 2.")
    expect(field).to_have_value("40")
