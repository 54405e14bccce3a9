"""What the terminal says once the game is ready."""

import os
import sys
import threading
import webbrowser

import segno
from yarl import URL

from aliasgame.runtime.dependencies import PacksFolder


def greet(
    here: URL,
    others: list[URL],
    public: URL | None,
    is_shared: bool,
    store: str,
    packs: PacksFolder,
    owners_link: str,
) -> None:
    print("\nAlias is ready.\n")
    if best := public or next(iter(others), None):
        segno.make_qr(str(best)).terminal(sys.stdout, compact=True, border=2)
        print()
    if public:
        print(f"  From anywhere:                  {public}")
    for url in others:
        where = (
            "On a phone, on the same Wi-Fi:" if url is others[0] else "or, if that doesn't open:"
        )
        print(f"  {where:<32}{url}")
    print(f"  On this computer:               {here}\n")
    # What isn't a terminal may be a log, which others can read.
    if sys.stdout.isatty():
        print(
            "This link makes a browser the owner's, with your rooms and lists. Keep it to yourself:"
        )
        print(f"  {owners_link}\n")
    else:
        print("`aliasgame link` prints the owner's link, which opens your own rooms and lists.\n")
    if is_shared:
        print("THE GAME IS NOW ON THE INTERNET, through Cloudflare, until you stop it.")
        print("Anyone who has the address can open rooms here, and play.")
        print("The address may take a minute to work.\n")
    if best:
        print(
            "One person opens it and hosts a game. The others scan the code on the host's screen."
        )
    else:
        print("Other devices can't join: there is no network, or --host keeps the game here.")
    whom = "every host" if packs.is_for_all else "you alone"
    print(f"Word lists in {packs.folder} are offered to {whom}.")
    print(f"Games are saved in {store}. Ctrl+C stops the server.", flush=True)


def open_in_browser(url: str) -> None:
    # With no desktop, Python would start a text browser in this very terminal.
    has_desktop = sys.platform != "linux" or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    )
    if has_desktop:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
