"""The Chromium on this machine, for tests, benchmarks and screenshots."""

import os
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.servers import HOME_NETWORK

HOW_TO_GET = (
    "no Chromium on PATH: install it (`sudo apt install chromium` on Debian and Ubuntu), "
    "or set CHROMIUM to the path of Chromium or Chrome"
)

# What a page hears, when it opens its microphone.
MICROPHONE = Path(tempfile.gettempdir(), f"aliasgame-microphone-{os.getpid()}.wav")

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = {**PHONE, "viewport": {"width": 320, "height": 520}}
TABLET = {**PHONE, "viewport": {"width": 1024, "height": 700}}
LAPTOP = {"viewport": {"width": 1366, "height": 700}}
# It has the same layout as the full size, and half the pixels to draw.
TELEVISION = {"viewport": {"width": 1366, "height": 768}}
FULL_HD = {"viewport": {"width": 1920, "height": 1080}}

_NAMES = ("chromium", "chromium-browser", "google-chrome")
FLAGS = [
    f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1, MAP localhost 127.0.0.1,"
    " MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    "--use-fake-device-for-media-stream",
    f"--use-file-for-fake-audio-capture={MICROPHONE}",
]


def find_chromium(is_light=False):
    """The headless shell is the same engine at half the cost, but has no microphone."""
    names = ("chromium-headless-shell", *_NAMES) if is_light else _NAMES
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else names
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def launched(browser_type, is_light=False):
    program = find_chromium(is_light)
    if program is None:
        raise SystemExit(HOW_TO_GET)
    with browser_type.launch(executable_path=program, args=FLAGS) as browser:
        yield browser
    MICROPHONE.unlink(missing_ok=True)


@contextmanager
def chromium(is_light=False):
    with sync_playwright() as playwright, launched(playwright.chromium, is_light) as browser:
        yield browser
