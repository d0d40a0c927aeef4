import argparse
import importlib
import os
import platform

PARTS = [
    "dealing",
    "moves",
    "coach",
    "guessing",
    "puzzles",
    "recordings",
    "par",
    "pictures",
    "serving",
    "classroom",
    "worst",
    "overload",
    "phone",
    "history",
]

parser = argparse.ArgumentParser("scripts/bench", description="Prints Markdown tables.")
parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
chosen = parser.parse_args().parts or PARTS
if unknown := set(chosen) - set(PARTS):
    parser.error(f"no such part: {', '.join(unknown)}")
print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {platform.machine()}")
for part in chosen:
    importlib.import_module(f"bench.{part}").run()
