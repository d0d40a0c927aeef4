"""Installing, on systems and under a Docker engine that the tests do not have."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib

import msgspec
import pytest

from tests.servers import free_port
from tests.support import ROOT

COMPOSE = msgspec.yaml.decode((ROOT / "compose.yaml").read_bytes())


@pytest.mark.parametrize(
    "platform", ["x86_64-apple-darwin", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"]
)
def test_the_lock_installs_from_wheels(platform):
    command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "pyproject.toml"]
    command += ["-c", "constraints.txt", "--only-binary", ":all:", "--python-platform", platform]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr


def test_the_lock_pins_what_builds_the_package():
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text())["build-system"]["requires"]
    pinned = re.findall(r"^([\w-]+)==", (ROOT / "constraints.txt").read_text(), re.MULTILINE)
    assert {re.match(r"[\w-]+", each)[0] for each in needed} <= set(pinned)
    assert "-b constraints.txt" in (ROOT / "Dockerfile").read_text()


def test_scripts_run_finds_an_environment_laid_out_as_on_windows(tmp_path):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    stand_in = tmp_path / "path/python3"
    stand_in.parent.mkdir()
    stand_in.write_text("""#!/bin/sh
case "$*" in
  "-m venv .venv") mkdir -p .venv/Scripts && cp "$0" .venv/Scripts/python ;;
  "-m pip install"*) cp "$0" .venv/Scripts/uv ;;
  "pip install"*) cp "$0" .venv/Scripts/fairmines ;;
  serve*) echo "$0 $*" ;;
esac
""")
    stand_in.chmod(0o755)
    env = {"PATH": f"{stand_in.parent}:{os.defpath}"}
    output = subprocess.check_output([tmp_path / "scripts/run"], env=env, text=True)
    assert output == f"{tmp_path}/.venv/Scripts/fairmines serve --host 0.0.0.0\n"


def test_compose_passes_on_every_setting_and_the_guide_names_every_variable():
    def variables(file):
        return set(re.findall(r"FAIRMINES_\w+", (ROOT / file).read_text()))

    settings = variables("api/fairmines/settings.py")
    for service in ["game", "replica"]:
        assert settings - set(COMPOSE["services"][service]["environment"]) == {
            "FAIRMINES_SECRET_FILE"
        }
    assert settings | variables("compose.yaml") == variables("docs/hosting.md")


def test_the_images_health_check_asks_the_server_itself_and_no_proxy(server):
    [check] = re.findall(r'CMD (\["python".*)', (ROOT / "Dockerfile").read_text())
    command = [sys.executable, *json.loads(check.replace(":8000", f":{server.port}"))[1:]]
    dead_proxy = f"http://127.0.0.1:{free_port()}"
    env = {"HTTP_PROXY": dead_proxy, "http_proxy": dead_proxy}
    assert subprocess.run(command, env=env).returncode == 0
    server.stop()
    assert subprocess.run(command, env=env, capture_output=True).returncode == 1
