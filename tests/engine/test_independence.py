import subprocess
import sys

from tests.support import ROOT


def test_the_engine_and_the_coach_need_only_the_standard_library():
    files = [
        file for part in ("engine", "coach") for file in ROOT.glob(f"api/fairmines/{part}/*.py")
    ]
    modules = ", ".join(f"fairmines.{file.parent.name}.{file.stem}" for file in files)
    # -S hides every installed package.
    subprocess.run([sys.executable, "-S", "-c", f"import {modules}"], cwd=ROOT / "api", check=True)
