"""The page as it is built for a phone with no server, with its workers and its icons."""

import base64
import hashlib
import html
import json
import shutil
from pathlib import Path
from typing import Any

from tools.build_page import WEB, bundle, bundle_scripts, bundle_styles, copy_assets, deno


def write_page(static: Path) -> None:
    static.mkdir()
    bundle_scripts(static, {"later.js": "later-in-pocket.ts"})
    bundle_styles(static, ["features/pocket/*.css"])
    deno("run", "--allow-all", "bundling/main.ts", static)
    copy_assets(static)
    deno("run", "--allow-read", "--allow-write", "bundling/icons.ts", static)
    shutil.copyfile(WEB / "app" / "manifest.json", static / "manifest.json")
    # After the step above, since no old browser can run the engine.
    for name in ("worker", "guessing"):
        bundle("--output", static / f"{name}.js", f"engine/{name}.ts")


def write_entries(site: Path, packs: dict[str, Any], project: str | None) -> None:
    """index.html and the service worker, which name the build by all that is in it."""
    (site / "static" / "packs.json").write_text(json.dumps(packs))
    charset, head = '<meta charset="utf-8">', (WEB / "app" / "pocket.html").read_text("utf-8")
    if project:
        head += f'<link rel="help" href="{html.escape(project)}">'
    page = (WEB / "app" / "index.html").read_text("utf-8").replace(charset, f"{charset}\n{head}")
    bundle("--format=iife", "--output", site / "sw.js", "engine/service-worker.ts")
    # Workbox asks Node's question, which no browser can answer.
    worker = (site / "sw.js").read_text("utf-8").replace("process.env.NODE_ENV", '"production"')

    files = [_entry(file) for file in sorted((site / "static").iterdir())]
    build = hashlib.sha256(json.dumps([files, page, worker]).encode()).hexdigest()[:12]
    (site / "index.html").write_text(page.replace("{build}", build), "utf-8")
    # With no check of its hash, since some hosts add to a page.
    files.append({"url": "index.html", "revision": build})
    facts = json.dumps({"build": build, "files": files, "packs": packs})
    (site / "sw.js").write_text(f"const SITE = {facts};\n{worker}", "utf-8")


def _entry(file: Path) -> dict[str, str]:
    digest = hashlib.sha256(file.read_bytes()).digest()
    return {
        "url": f"static/{file.name}",
        "revision": digest.hex()[:12],
        "integrity": f"sha256-{base64.b64encode(digest).decode()}",
    }
