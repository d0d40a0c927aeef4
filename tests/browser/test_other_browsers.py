"""The main round, with a mouse, in the engines other than Chromium."""

import re

import pytest
from selenium.webdriver import Keys

from fairmines.web.http.client import CLIENT
from tests.browser import drivers
from tests.browser.player import LAYOUT, MINES
from tests.servers import wait_until
from tests.support import cells_of

LEFT, RIGHT = 0, 2
MARKED = 'document.querySelectorAll("[data-mark]").length'

DROP_AN_EMPTY_BACKUP = """dispatchEvent(Object.assign(new Event("drop"), {dataTransfer: {files: [
    new File(['{"format": "fairmines-backup", "version": 1, "records": {}}'], "backup.json")]}}))"""


def cell(x, y):
    return f"""document.querySelector('.board:not([inert]) [data-x="{x}"][data-y="{y}"]')"""


def button(name):
    return f"""[...document.querySelectorAll("button:enabled")]
        .filter(each => each.checkVisibility())
        .find(each => (each.ariaLabel ?? each.innerText).startsWith("{name}"))"""


@pytest.mark.parametrize("engine", [drivers.firefox, drivers.webkit])
def test_a_round_and_a_classic_hint(engine, server, tmp_path):
    def click(element, mouse_button=LEFT):
        browser.evaluate(f'{element}?.scrollIntoView({{block: "nearest", inline: "nearest"}})')
        box = wait_until(lambda: browser.evaluate(f"{element}?.getBoundingClientRect().toJSON()"))
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        steps += [{"type": kind, "button": mouse_button} for kind in ["pointerDown", "pointerUp"]]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        browser.perform([mouse | {"actions": steps}])

    def flag(element):
        if engine is not drivers.webkit:
            click(element, RIGHT)
            return
        # Its driver never lets go of the right button, so it gets a Mac's Ctrl and click.
        keys = {"type": "key", "id": "keys"}
        browser.perform([keys | {"actions": [{"type": "keyDown", "value": Keys.CONTROL}]}])
        click(element)
        browser.perform([keys | {"actions": [{"type": "keyUp", "value": Keys.CONTROL}]}])

    def name_of(place):
        return wait_until(lambda: browser.evaluate(f"{cell(*place)}?.ariaLabel"))

    def read(text):
        wait_until(lambda: text in browser.evaluate("document.body.innerText"))

    with engine(tmp_path) as browser:
        browser.visit(server.url)
        flag(cell(*MINES[0]))
        click(button("Reveal safe"))
        read("The centre and its eight neighbours")
        browser.visit(server.url)
        assert (name_of(MINES[0]), name_of((4, 4))) == ("flag", "empty")
        for place in cells_of(LAYOUT, "."):
            if name_of(place) == "closed":
                click(cell(*place))
                wait_until(lambda place=place: name_of(place) not in ("closed", "opening"))
        read("You won!")
        click(button("Review"))
        read("Efficiency")

        browser.visit(f"{server.url}/classic/expert")
        click(cell(15, 8))
        read("No guessing needed")
        assert not browser.evaluate(MARKED)
        click(button("Hint"))
        wait_until(lambda: browser.evaluate(MARKED))

        # The round has gone into the database, and a restore replaces that.
        browser.visit(f"{server.url}/history")
        read("Daily, 4 Mar")
        assert "finished:" not in browser.evaluate("Object.keys(localStorage).join()")
        browser.evaluate(DROP_AN_EMPTY_BACKUP)
        click(button("Merge"))
        read("Every game that you finish will be here")


def test_no_underline_needs_safari_26():
    """Before 26.2, Safari drops a text-decoration that gives more than the kind of line."""
    styles = [file for file in CLIENT.glob("assets/*.css") if not file.name.startswith("docs-")]
    assert styles
    shorthand = r"(?<![\w-])text-decoration:[^;} ]+ [^;}]+"
    assert [found for file in styles for found in re.findall(shorthand, file.read_text())] == []
