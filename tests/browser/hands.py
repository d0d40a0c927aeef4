"""Several fingers at once, and a pen, as Chromium's real input events."""


class Hands:
    """The page's time stands still but for `wait`, so that a busy machine makes no tap a hold."""

    def __init__(self, player):
        self.player = player
        self.down = {}
        player.page.clock.install(time=0)
        player.page.clock.pause_at(3600)

    def send(self, kind, fingers):
        points = [{"id": finger, **self.down[finger]} for finger in fingers]
        self.player.cdp.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def land(self, finger, place, radius=12):
        self.down[finger] = {"x": place[0], "y": place[1], "radiusX": radius, "radiusY": radius}
        self.send("touchStart", self.down)

    def slide(self, finger, across, down):
        self.down[finger]["x"] += across
        self.down[finger]["y"] += down
        self.send("touchMove", self.down)

    def lift(self, finger):
        self.send("touchEnd", [finger])
        del self.down[finger]

    def wait(self, ms):
        if ms:
            self.player.page.clock.run_for(ms)

    def press(self, place, ms=60, finger=0, radius=12):
        self.land(finger, place, radius)
        self.wait(ms)
        self.lift(finger)

    def pen(self, kind, place, button="left"):
        buttons = 0 if kind == "Released" else {"left": 1, "right": 2}[button]
        event = {"type": f"mouse{kind}", "pointerType": "pen", "button": button, "buttons": buttons}
        self.player.cdp.send(
            "Input.dispatchMouseEvent", event | {"x": place[0], "y": place[1], "clickCount": 1}
        )
