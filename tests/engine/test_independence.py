import subprocess
import sys

from tests.support import ROOT


def test_the_engine_and_the_coach_need_only_the_standard_library_until_they_speak():
    api = ROOT / "api"
    files = [file for part in ("engine", "coach") for file in api.glob(f"fairmines/{part}/**/*.py")]
    modules = ", ".join(".".join(file.relative_to(api).with_suffix("").parts) for file in files)
    program = f"""
import {modules}
from fairmines.engine import budget, grid
from fairmines.coach import knowledge, odds
known = knowledge.Knowledge(grid.Grid.parse([".1."]), 1)
assert odds.odds_table(known, odds.chances(known, budget.Budget())) == [[0.5, None, 0.5]]
"""
    # -S hides every installed package.
    subprocess.run([sys.executable, "-S", "-c", program], cwd=api, check=True)
