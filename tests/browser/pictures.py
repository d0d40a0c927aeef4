"""A picture, and a stand-in for the server that misreads it in whatever way a test needs."""

import io

from PIL import Image


def png():
    """A plain picture of 400×300 pixels."""
    file = io.BytesIO()
    Image.new("RGB", (400, 300), "silver").save(file, "PNG")
    return file.getvalue()


def reading_of(rows, *, cell=40, doubtful=(), cut=(), likely_mine_count=None):
    """Cells look the same where they have the same symbol."""
    right, bottom = 40 + cell * len(rows[0]), 40 + cell * len(rows)
    return {
        "grid": rows,
        "box": {"left": 40, "top": 40, "right": right, "bottom": bottom},
        "cut": list(cut),
        "likely_mine_count": likely_mine_count,
        "doubtful": [{"x": x, "y": y} for x, y in doubtful],
        "sure": not doubtful,
        "looks": [[ord(symbol) for symbol in row] for row in rows],
    }


class StandInReader:
    """`answer` is a reading, or "busy", "dead" or "hanging". A hanging request waits in `held`."""

    def __init__(self, player, answer):
        self.answer, self.requests, self.held = answer, [], []
        player.page.route("**/v1/pictures*", self.respond)

    def respond(self, route):
        self.requests.append(route.request)
        if self.answer == "hanging":
            self.held.append(route)
        elif self.answer == "dead":
            route.abort()
        elif self.answer == "busy":
            headers = {"Content-Type": "application/problem+json", "Retry-After": "1"}
            route.fulfill(status=503, headers=headers, body='{"code": "busy"}')
        else:
            route.fulfill(json=self.answer)
