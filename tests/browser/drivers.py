"""The system's own Firefox and WebKit, which Playwright cannot drive.

Each can visit a URL, evaluate an expression and perform WebDriver's input actions.
"""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count
from types import SimpleNamespace

from selenium import webdriver
from selenium.webdriver.remote.command import Command
from selenium.webdriver.webkitgtk.service import Service
from websockets.sync.client import connect

from tests.servers import free_port, wait_until

WIDTH, HEIGHT = 450, 800


def _as_json(expression):
    return f"JSON.stringify(({expression}) ?? null)"


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def webkit(home):
    """WebKitGTK is the nearest thing to an iPhone that runs on Linux."""
    with _running(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE) as screen:
        env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(home)}
        service = Service(shutil.which("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            driver.set_window_size(WIDTH, HEIGHT)
            yield SimpleNamespace(
                visit=driver.get,
                evaluate=lambda expression: json.loads(
                    driver.execute_script(f"return {_as_json(expression)}")
                ),
                perform=lambda actions: driver.execute(Command.W3C_ACTIONS, {"actions": actions}),
            )


@contextmanager
def firefox(home):
    """Over WebDriver BiDi, which Firefox speaks itself. Debian has no geckodriver."""
    port, log = free_port(), home / "log"
    # So that it looks for no updates or settings.
    (home / "user.js").write_text('user_pref("network.dns.disabled", true);')
    command = [shutil.which("firefox-esr") or "firefox", "--headless", "--no-remote"]
    command += ["--profile", home, "--remote-debugging-port", str(port)]
    env = os.environ | {"HOME": str(home)}
    with log.open("w") as output, _running(command, env=env, stdout=output, stderr=output):
        wait_until(lambda: "WebDriver BiDi listening" in log.read_text(), 120)
        with connect(f"ws://127.0.0.1:{port}/session", proxy=None, ping_interval=None) as socket:
            yield _bidi_tab(socket)


def _bidi_tab(socket):
    numbers = count()

    def ask(method, **params):
        socket.send(json.dumps({"id": next(numbers), "method": method, "params": params}))
        answer = json.loads(socket.recv(120))
        assert answer["type"] == "success", answer
        return answer["result"]

    def evaluate(expression):
        script = _as_json(expression)
        done = ask("script.evaluate", expression=script, target=tab, awaitPromise=False)
        assert done["type"] == "success", done
        return json.loads(done["result"]["value"])

    ask("session.new", capabilities={})
    tab = {"context": ask("browsingContext.create", type="tab")["context"]}
    ask("browsingContext.setViewport", **tab, viewport={"width": WIDTH, "height": HEIGHT})
    return SimpleNamespace(
        visit=lambda url: ask("browsingContext.navigate", **tab, url=url, wait="complete"),
        evaluate=evaluate,
        perform=lambda actions: ask("input.performActions", **tab, actions=actions),
    )
