"""Runs the programs in client/tools, which put the client's own code within a test's reach."""

import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support import ROOT

_NODE = Path(sys.executable).with_name("node")


def tool_command(name):
    return [str(_NODE), str(Path(_bundle(name).name, f"{name}.js"))]


@cache
def _bundle(name):
    folder = TemporaryDirectory()
    Path(folder.name, "package.json").write_text('{"type": "module"}')
    vite = ROOT / "client/node_modules/vite/bin/vite.js"
    build = ["build", "--ssr", f"{name}.ts", "--outDir", folder.name, "--logLevel", "error"]
    subprocess.run([_NODE, vite, *build], cwd=ROOT / "client/tools", check=True)
    return folder
