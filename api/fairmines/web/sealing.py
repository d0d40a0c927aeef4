"""Classic board ids: the layout itself, under authenticated encryption. A stored format.

Version 1 is "c1" and then, in unpadded URL-safe base64, AES-256-SIV over: width, height, start x
and y (255 for none), grade (0 for none), and the mines as a little-endian `CellMask`.
"""

import struct
from base64 import urlsafe_b64decode, urlsafe_b64encode

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESSIV
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from fairmines.engine.board import CLASSIC, Board, Grade
from fairmines.engine.cell import Cell
from fairmines.engine.geometry import geometry_of
from fairmines.engine.layout import Layout

_PREFIX = "c1"
_HEADER = struct.Struct("5B")
_NO_START = 255
_GRADES: list[Grade | None] = [None, "easy", "medium", "hard"]


def _derive(secret: str, purpose: bytes, length: int) -> bytes:
    return HKDF(SHA256(), length, salt=None, info=purpose).derive(secret.encode())


def _spell(sealed: bytes) -> str:
    return _PREFIX + urlsafe_b64encode(sealed).decode().rstrip("=")


class Sealer:
    def __init__(self, secret: str) -> None:
        self._cipher = AESSIV(_derive(secret, b"fairmines board id v1", 64))
        self.key_id = _derive(secret, b"fairmines key id", 6).hex()

    def seal(self, board: Board) -> str:
        geometry = board.layout.geometry
        start = board.start or (_NO_START, _NO_START)
        header = _HEADER.pack(geometry.width, geometry.height, *start, _GRADES.index(board.grade))
        mines = board.layout.mines.to_bytes((geometry.span + 7) // 8, "little")
        return _spell(self._cipher.encrypt(header + mines, None))

    def unseal(self, board_id: str) -> Board | None:
        """None unless this is, to the letter, an id that this secret sealed."""
        try:
            sealed = urlsafe_b64decode(board_id.removeprefix(_PREFIX) + "==")
            # The decoder forgives stray characters and spare bits.
            if _spell(sealed) != board_id:
                return None
            plain = self._cipher.decrypt(sealed, None)
        except (ValueError, InvalidTag):
            return None
        width, height, x, y, grade = _HEADER.unpack_from(plain)
        layout = Layout(geometry_of(width, height), int.from_bytes(plain[_HEADER.size :], "little"))
        return Board(layout, CLASSIC, None if x == _NO_START else Cell(x, y), _GRADES[grade])
