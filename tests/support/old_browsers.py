"""Today's Chromium, standing in for Chromium 79 on a television and for Safari 15 on a phone."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from tests.support.chromium import PHONE, TELEVISION
from tests.support.party import Party

WEB = Path(__file__).parents[2] / "web"

_DELETE = """
for (const path of %s) {
    const owner = path.slice(0, -1).reduce((outer, name) => outer?.[name], window);
    const [name, isStatic] = path[path.length - 1].split(/(_static)/);
    for (const each of [owner, !isStatic && owner?.prototype, owner === Window && window]) {
        if (each) Reflect.deleteProperty(each, name);
    }
}"""
_STYLE = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(%r);
    document.adoptedStyleSheets = [sheet];
}"""
_NO_SIGNAL = """{
    const add = EventTarget.prototype.addEventListener;
    EventTarget.prototype.addEventListener = function (type, listener, options) {
        const { capture, once, passive } = Object(options);
        const known = typeof options === "object" ? { capture, once, passive } : options;
        add.call(this ?? window, type, listener, known);
    };
}"""
# A gap can't be both computed and ignored, as it is there. So only the page's probe loses it.
_NO_FLEX = (
    "fieldset:not(.room-frame > *) { display: block !important }"
    " body > [style] { row-gap: 0 !important }"
)
_NO_DIALOG = "@layer { dialog { all: unset } }"


def compat(script, *arguments):
    """Runs one of web/checks/compat."""
    deno = shutil.which("deno", path=Path(sys.executable).parent)
    command = [deno, "run", "--quiet", "--allow-read", "--allow-env", f"checks/compat/{script}"]
    environment = {"DENO_TLS_CA_STORE": "mozilla,system", **os.environ}
    return subprocess.run(
        [*command, *arguments], cwd=WEB, env=environment, capture_output=True, encoding="utf-8"
    )


@cache
def _without_its_apis(browser):
    found = compat("missing.ts", browser)
    assert found.returncode == 0, found.stderr
    return _DELETE % found.stdout


class OldParty(Party):
    def device(self, kind=PHONE, **options):
        screen = super().device(kind, **options)
        if kind is TELEVISION:
            script = _STYLE % _NO_FLEX + _NO_SIGNAL + _without_its_apis("chrome")
        else:
            script = _STYLE % _NO_DIALOG + _without_its_apis("safari_ios")
        screen.page.add_init_script(script)
        return screen
