"""What the eye finds wrong with a screen, and axe-core doesn't."""

_FLAWS = r"""() => {
    const found = [];
    const isShown = (each) =>
        each.checkVisibility({ visibilityProperty: true }) &&
        !each.closest("svg, .confetti, .unseen");
    const all = [...document.querySelectorAll("main *, dialog *, .top-bar *, .starter *")]
        .filter(isShown);
    const isTelevision = document.documentElement.classList.contains("television");
    for (const each of all) {
        const { right, bottom } = each.getBoundingClientRect(), tag = each.outerHTML.slice(0, 80);
        // These are meant to scroll.
        if (each.closest(".played, .list-grid > *")) continue;
        if (right > innerWidth + 1) found.push(`too wide: ${tag}`);
        if (isTelevision && bottom > innerHeight + 1) found.push(`out of sight: ${tag}`);
        if (each.matches(".button") && each.scrollWidth > each.clientWidth + 1) {
            found.push(`spills: ${each.textContent}`);
        }
        // Names and cards may be any length.
        if (!each.matches(".button, h1, h2, h3, label, legend, thead th, td, .scores li")) continue;
        if (each.closest("[translate=no]")) continue;
        for (const node of each.childNodes) {
            for (const { 0: word, index } of node.data?.matchAll(/[\p{L}\d]{2,}/gu) ?? []) {
                const range = new Range();
                range.setStart(node, index);
                range.setEnd(node, index + word.length);
                const lines = new Set([...range.getClientRects()].map(({ top }) => top));
                if (lines.size > 1) found.push(`broken: ${word}`);
            }
        }
    }
    return [...new Set(found)];
}"""


def flaws(page):
    return page.evaluate(_FLAWS)
