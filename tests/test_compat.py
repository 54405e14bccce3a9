"""The check that holds the page to Chromium 79 and Safari 15 finds what it should."""

from tests.support.old_browsers import compat

SOURCE = {
    "[3, 1].toSorted();": "javascript.builtins.Array.toSorted",
    "structuredClone({});": "api.structuredClone",
    "const { groupBy } = Object;": "javascript.builtins.Object.groupBy",
    "document.body.replaceChildren();": "api.Element.replaceChildren",
    "navigator.wakeLock.request();": "api.Navigator.wakeLock",
    "AbortSignal.timeout(1);": "api.AbortSignal.timeout_static",
    "new Intl.Segmenter();": "javascript.builtins.Intl.Segmenter",
    "<p inert />;": "html.global_attributes.inert",
    "<search />;": "html.elements.search",
}
STYLES = {
    ".a:has(b) { top: 0 }": "css.selectors.has",
    ".b:where(b) { top: 0 }": "css.selectors.where",
    ".c { & b { top: 0 } }": "css.selectors.nesting",
    ".d { height: 1dvh }": "css.types.length.viewport_percentage_units_dynamic",
    ".e { --wide: 1cqw }": "css.types.length.container_query_length_units",
    ".f { color: color-mix(in srgb, red, blue) }": "css.types.color.color-mix",
    ".g { rotate: 1deg }": "css.properties.rotate",
    ".h { aspect-ratio: 1 }": "css.properties.aspect-ratio",
    ".i { overflow: clip }": "css.properties.overflow.clip",
    ".j { top: 0; top: calc(1svh + var(--x)) }": "css.types.length.viewport_percentage_units_small",
    "@media (width > 1px) { .k { top: 0 } }": "css.at-rules.media.range_syntax",
    "@container (min-width: 1px) { .l { top: 0 } }": "css.at-rules.container",
}
SCRIPTS = {
    "chain.js": ("a?.b", "optional_chaining in chrome 79"),
    "assign.js": ("a ??= b", "newer than ES2020"),
    "behind.js": ("/(?<=a)b/", "lookbehind_assertion in safari_ios 15"),
    "early.js": ("const a = 1", "newer than ES5"),
}


def check(folder, source, styles, scripts):
    files = {"page.tsx": source, "old.css": styles, **scripts}
    for name, text in files.items():
        (folder / name).write_text(text)
    return compat("main.ts", folder, folder / "page.tsx")


def test_it_names_each_thing_that_is_too_new(tmp_path):
    scripts = {name: text for name, (text, _) in SCRIPTS.items()}
    found = check(tmp_path, "\n".join(SOURCE), "\n".join(STYLES), scripts)
    expected = [
        *(f"page.tsx:{line}: no {name} in" for line, name in enumerate(SOURCE.values(), 1)),
        *(f"no {name} in" for name in STYLES.values()),
        *(said for _, said in SCRIPTS.values()),
    ]
    assert [each for each in expected if each not in found.stderr] == []
    assert found.returncode == 1


def test_it_allows_what_is_supplied_or_has_a_fallback(tmp_path):
    source = "[1].at(0); document.body.togglePopover?.(); ({ toSorted() {} }).toSorted();"
    styles = ".a { height: 1vh; height: 1dvh } @supports (rotate: 0deg) { .a { rotate: 1deg } }"
    found = check(tmp_path, source, styles, {"app.js": "import('./later.js')"})
    assert (found.stderr, found.returncode) == ("", 0)
