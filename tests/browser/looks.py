"""What an eye would find wrong with the page that is showing."""

from tests.support import ROOT

AXE = (ROOT / "client/node_modules/axe-core/axe.min.js").read_text()

# Words are cut if they break in two, or leave their control or anything that clips them. Scrolling
# down is the way to read a page or a dialog, but not a note.
_CUT_OFF = """() => {
    const faults = [];
    const words = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    for (let text; (text = words.nextNode()); ) {
        const parent = text.parentElement;
        if (!text.data.trim() || !parent.checkVisibility()) continue;
        if (parent.closest(".visually-hidden, .board, textarea, option")) continue;
        for (const word of text.data.matchAll(/[\\p{sc=Latin}\\p{sc=Cyrillic}]{2,}/gu)) {
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const lines = new Set([...range.getClientRects()].map(part => part.top));
            // A player's name may be one word of any length.
            if (lines.size > 1 && !parent.closest("bdi")) faults.push(`${word[0]} (broken)`);
        }
        range.selectNode(text);
        const ink = range.getBoundingClientRect();
        for (let box = parent; box; box = box.parentElement) {
            const {overflowX, overflowY} = getComputedStyle(box);
            const holds = box.matches(".button, .top, .bar, .actions, .note-text");
            const edge = box.getBoundingClientRect();
            const across = Math.max(edge.left - ink.left, ink.right - edge.right);
            // A line's box is a little taller than its letters.
            const down = Math.max(edge.top - ink.top, ink.bottom - edge.bottom) - 3;
            if (across > 1 && (holds || overflowX !== "visible" || box === document.body)
                || down > 1 && (holds || /hidden|clip/.test(overflowY))) {
                faults.push(`${text.data} (in ${box.className || box.tagName})`);
                break;
            }
            if (overflowY === "auto" || box.tagName === "DIALOG") break;
        }
    }
    for (const list of document.querySelectorAll("select")) {
        const pen = document.createElement("canvas").getContext("2d");
        const css = getComputedStyle(list);
        pen.font = `${css.fontWeight} ${css.fontSize} ${css.fontFamily}`;
        const room = list.clientWidth - parseFloat(css.paddingLeft) - parseFloat(css.paddingRight);
        const {text} = list.selectedOptions[0];
        if (room > 0 && pen.measureText(text).width > room + 1) faults.push(`${text} (in a list)`);
    }
    for (const row of document.querySelectorAll("html, .top, .actions, .bar, fieldset")) {
        if (row.scrollWidth > row.clientWidth + 1) faults.push(`${row.className} (too wide)`);
    }
    for (const stage of document.querySelectorAll(".stage")) {
        const isSqueezed = Math.min(stage.offsetWidth, stage.offsetHeight) < 100;
        if (stage.checkVisibility() && isSqueezed) faults.push("the board (has no room)");
    }
    for (const each of document.querySelectorAll("body *")) {
        const isShortened = each.scrollWidth > each.clientWidth;
        if (isShortened && getComputedStyle(each).textOverflow === "ellipsis")
            faults.push(`${each.textContent} (ends in dots)`);
    }
    return faults;
}"""

_SMALL_TARGETS = """() => [...document.querySelectorAll(".top a, .button")]
    .filter(each => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map(each => `${each.ariaLabel ?? each.textContent} (${each.offsetWidth}×${each.offsetHeight})`)
"""


def misfits(player):
    """Words that are cut off, and controls that are too small for a finger."""
    return player.page.evaluate(_CUT_OFF) + player.page.evaluate(_SMALL_TARGETS)


def under_insets(player, inset):
    """Words and controls that come within this many pixels of either side of the screen."""
    return player.page.evaluate(
        """inset => [...document.querySelectorAll("h1, h2, p, a, .button, .stage")]
            .filter(each => each.checkVisibility() && !each.closest(".visually-hidden"))
            .filter(each => {
                const {left, right, width} = each.getBoundingClientRect();
                return width > 0 && (left < inset - 1 || right > innerWidth - inset + 1);
            })
            .map(each => `${each.ariaLabel ?? each.textContent} (under an inset)`)""",
        inset,
    )


def out_of_view(player, selector):
    """Those of these cells that are not on the screen, or that something covers."""
    return player.page.locator(f".board {selector}").evaluate_all(
        """cells => cells.filter(cell => {
            const {x, y, width, height} = cell.getBoundingClientRect();
            return !cell.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }).map(cell => [+cell.dataset.x, +cell.dataset.y])"""
    )


def barriers(player):
    """What axe finds."""
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate(AXE)
    found = player.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    return [(each["id"], each["nodes"][0]["html"]) for each in found]
