import argparse
from pathlib import Path

from fairmines.pictures.network import WEIGHTS_FOLDER
from picture_training.debian_fonts import debian_fonts
from picture_training.survey import train_survey
from picture_training.symbols import train_symbols

# Each network's training, and the steps that made the weights in the package.
_TRAININGS = {"survey": (train_survey, 12_000), "symbols": (train_symbols, 24_000)}

parser = argparse.ArgumentParser("python -m picture_training", description="Rebuilds a network.")
parser.add_argument("network", choices=_TRAININGS)
parser.add_argument("--steps", type=int, help="fewer make a quick trial")
parser.add_argument("--fonts", type=Path, default=Path("/usr/share/fonts"))
parser.add_argument("--out", type=Path, default=WEIGHTS_FOLDER, help="the folder to write to")
options = parser.parse_args()
train, steps = _TRAININGS[options.network]
train(debian_fonts(options.fonts), options.steps or steps, options.out / f"{options.network}.npz")
