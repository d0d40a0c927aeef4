"""Names for the kinds of array that this package passes around. Rows always come before columns."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Integers: TypeAlias = NDArray[np.integer[Any]]
Mask: TypeAlias = NDArray[np.bool_]
Symbols: TypeAlias = NDArray[np.str_]
