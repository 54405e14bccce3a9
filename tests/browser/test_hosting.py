"""On the internet: proxies, strangers, borrowed phones and a store that fails."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.chromium import HOME_NETWORK
from tests.support.disks import full_disk
from tests.support.nginx import nginx
from tests.support.party import Party, begin
from tests.support.servers import ServerProcess

pytestmark = pytest.mark.full

SELF_SIGNED = {"ignore_https_errors": True}
BEHIND = ["--trust-proxy", "127.0.0.1"]


def test_behind_nginx_with_tls_a_sub_path_and_an_idle_time_out(browser, url, tmp_path):
    with (
        ServerProcess(url, flags=BEHIND) as first,
        ServerProcess(url, flags=BEHIND) as second,
        nginx(tmp_path, [first.port, second.port], {"timeout 30s": "timeout 8s"}) as port,
        closing(Party(browser, port)) as party,
    ):
        home = f"https://{HOME_NETWORK}:{port}/alias"
        party.url = home
        ann = party.host("Ann", **SELF_SIGNED)
        ann.sees(f"or open {HOME_NETWORK}:{port}/alias and type")
        link = ann.scan()
        assert link == f"{home}/{ann.code}"
        party.url = ""
        bo = party.guest(link, "Bo", **SELF_SIGNED)
        for name in ("Cy", "Di"):
            ann.add(name)
        ann.page.wait_for_timeout(9000)
        assert sum('"welcome"' in frame for frame in ann.received + bo.received) == 2
        begin(ann, bo)
        bo.sees(ann.mark("Correct"))
        assert party.problems == []


def test_a_proxy_that_refuses_websockets_is_named(browser, db, tmp_path):
    with (
        ServerProcess(db, flags=BEHIND) as server,
        nginx(tmp_path, [server.port], {"proxy_set_header Upgrade $http_upgrade;": ""}) as port,
        closing(Party(browser, port)) as party,
    ):
        party.url = f"https://{HOME_NETWORK}:{port}/alias/"
        ann = party.open(**SELF_SIGNED)
        ann.tap(re.compile("^Host a game"))
        ann.sees("a proxy blocks WebSockets")
        expect(ann.page.get_by_role("button")).to_have_count(0)


def test_the_host_removes_a_stranger_and_locks_the_room(party):
    ann = party.host("Ann")
    stranger = party.guest(ann.code, "Oaf")
    ann.tap("Oaf")
    ann.tap("Remove from the game")
    ann.tap("Remove, and lock the room")
    ann.sees("The room is locked")
    for screen in (stranger, party.open(ann.code)):
        screen.sees("The host has locked the room.")
        expect(screen.button("Join")).to_have_count(0)
    ann.tap("Unlock")
    stranger.join("Sorry")


def test_a_seat_moves_to_a_borrowed_phone(party):
    ann, cy = party.two_phones()
    begin(ann)
    cy.page.close()
    borrowed = party.open(ann.code)
    borrowed.tap("Move a seat to this phone")
    number = borrowed.page.locator(".phone-number").inner_text()
    ann.menu("Players")
    ann.tap(re.compile("^Cy"))
    ann.tap("Move to another phone")
    ann.page.get_by_label("The number that it shows").fill(number)
    ann.tap("Move the seat")
    expect(borrowed.page.locator(".badge")).to_contain_text("Cy")
    expect(borrowed.page.get_by_role("dialog")).to_have_count(0)
    borrowed.is_in("explaining")


def test_players_are_told_while_the_store_is_down(browser, db):
    with ServerProcess(db) as server, closing(Party(browser, server.port)) as party:
        phone = party.one_device()
        word = begin(phone)
        with full_disk(server):
            phone.sees("The server can't save just now")
            expect(phone.button("Correct")).to_be_disabled()
            phone.page.wait_for_timeout(2200)
        phone.tap(re.compile("^Show .* card"))
        assert phone.mark("Correct") == word
