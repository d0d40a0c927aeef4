"""WebKitGTK is the nearest thing to an iPhone that runs on Linux."""

import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.webkitgtk.service import Service

from tests.browser.player import LAYOUT, MINES
from tests.servers import wait_until
from tests.support import cells_of


@pytest.fixture
def webkit(tmp_path, monkeypatch):
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            monkeypatch.setenv("DISPLAY", f":{screen.stdout.readline().strip()}")
            monkeypatch.setenv("HOME", str(tmp_path))
            service = Service(shutil.which("WebKitWebDriver"))
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                driver.implicitly_wait(15)
                driver.set_window_size(450, 800)
                yield driver
        finally:
            screen.terminate()


def test_a_round_and_a_classic_hint_in_webkit(webkit, server):
    def cell(x, y):
        return webkit.find_element(
            By.CSS_SELECTOR, f'.board:not([inert]) [data-x="{x}"][data-y="{y}"]'
        )

    def name_of(place):
        return cell(*place).get_attribute("aria-label")

    def press(name):
        webkit.find_element(By.XPATH, f"//button[starts-with(., '{name}')]").click()

    def read(text):
        wait_until(lambda: text in webkit.find_element(By.TAG_NAME, "body").text)

    webkit.get(server.url)
    webdriver.ActionChains(webkit).context_click(cell(*MINES[0])).perform()
    press("Reveal safe")
    read("The centre and its eight neighbours")
    webkit.refresh()
    assert (name_of(MINES[0]), name_of((4, 4))) == ("flag", "empty")
    for place in cells_of(LAYOUT, "."):
        if name_of(place) == "closed":
            cell(*place).click()
            wait_until(lambda place=place: name_of(place) not in ("closed", "opening"))
    read("You won!")
    press("Review")
    read("Efficiency")

    webkit.get(f"{server.url}/classic")
    press("Expert")
    cell(15, 8).click()
    read("No guessing needed")
    press("Hint")
    read("Press Hint again")
