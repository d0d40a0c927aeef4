"""What a screenshot shows besides the cells: frames, headers, windows and desktops."""

from typing import NamedTuple

from PIL import Image, ImageDraw

from picture_training.drawing import marks
from picture_training.drawing.dice import BLACK, Colour, Dice, shaded
from picture_training.drawing.digits import Typeface
from picture_training.drawing.fonts import Fonts, lettering
from picture_training.drawing.skins import Skin

_PHRASES = (
    "Minesweeper", "Game  Options  Help", "Mines: 10", "Time 02:38", "New game", "099", "12:45",
    "7", "23", "Easy", "1 / 40", "Beginner  Intermediate  Expert", "Restart", "X",
    "the quick brown fox jumps over it", "for (i = 0; i < 16; i++) { open(i); }",
)  # fmt: skip


class Area(NamedTuple):
    """In pixels."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def grown(self, by: float) -> "Area":
        return Area(self.left - by, self.top - by, self.right + by, self.bottom + by)


def blotches(dice: Dice, size: tuple[int, int], colours: list[Colour]) -> Image.Image:
    """A smooth blend of the colours, like a wallpaper."""
    side = dice.choice([2, 2, 3, 8])
    seed = Image.new("RGB", (side, side))
    seed.putdata(dice.choices(colours, k=side * side))
    return seed.resize(size, Image.Resampling.BILINEAR)


class Painter:
    """Paints the parts of a program on `image`, at sizes that suit the skin's cells."""

    def __init__(self, dice: Dice, fonts: Fonts, skin: Skin, image: Image.Image) -> None:
        self._dice, self._fonts, self._skin, self._image = dice, fonts, skin, image
        self._draw = ImageDraw.Draw(image)
        self._font = dice.choice(fonts.text)
        self._cell = skin.height

    def related_colour(self) -> Colour:
        """Programs reuse the colours of their cells, which makes a frame hard to tell."""
        dice, skin = self._dice, self._skin
        own = dice.choice([skin.closed.colour, skin.open.colour, skin.closed.gap_colour])
        if own == skin.closed.colour == skin.closed.gap_colour:
            # Closed cells without lines would vanish on their own colour.
            own = dice.near(own, 15, 60)
        return dice.choice([own, own, dice.near(own, 5, 40), dice.colour(), dice.colour()])

    def fill(self, area: Area, colour: Colour, rounding: float = 0) -> None:
        if min(area.width, area.height) >= 1:
            corners = area.left, area.top, area.right - 1, area.bottom - 1
            self._draw.rounded_rectangle(corners, int(rounding), colour)

    def ridge(self, area: Area, thickness: float, colour: Colour, light: float) -> None:
        """A bevel round the area. It is sunken if `light` is negative, and flat if that is 0."""
        for step in range(1, max(1, round(thickness)) + 1):
            left, top, right, bottom = area.grown(step)
            right, bottom = right - 1, bottom - 1
            self._draw.line((left, bottom, right, bottom, right, top), shaded(colour, -light))
            self._draw.line((left, bottom, left, top, right, top), shaded(colour, light))

    def text(self, x: float, y: float, height: float, ink: Colour, words: str = "") -> None:
        """Centred on the point."""
        mask = lettering(self._font, words or self._dice.choice(_PHRASES))
        self._stamp(marks.inked(mask, ink), x, y, height)

    def bar(self, area: Area, ground: Colour) -> None:
        """A header, a toolbar or a side panel, with a few things in it."""
        dice = self._dice
        if dice.chance(0.55):
            ground = self.related_colour()
            self.fill(area, ground)
        if dice.chance(0.3) and min(area.width, area.height) > 0.7 * self._cell:
            self.ridge(
                area.grown(-0.25 * self._cell), 0.1 * self._cell, ground, dice.choice([-60, 40])
            )
        elif dice.chance(0.15) and min(area.width, area.height) > 0.7 * self._cell:
            # One long button.
            button, ground = (
                area.grown(-dice.uniform(0.05, 0.25) * self._cell),
                self.related_colour(),
            )
            self.fill(button, self.related_colour(), 0.2 * self._cell)
            self.fill(button.grown(-0.07 * self._cell), ground, 0.15 * self._cell)
        count = dice.choice([0, 1, 2, 3, 3, 3, 5])
        for place in range(count):
            along = (place + dice.uniform(0.3, 0.7)) / count
            x, y = (along, 0.5) if area.width > area.height else (0.5, along)
            size = min(area.width, area.height, 2 * self._cell) * dice.uniform(0.45, 0.85)
            self.widget(area.left + x * area.width, area.top + y * area.height, size, ground)

    def widget(self, x: float, y: float, size: float, ground: Colour) -> None:
        """A button, a counter, an icon or a label."""
        dice = self._dice
        kind = dice.choice(["button", "counter", "icon", "label", "label"])
        half_width = size * dice.choice([0.5, dice.uniform(0.5, 2.5)])
        area = Area(x - half_width, y - size / 2, x + half_width, y + size / 2)
        if kind == "button":
            ground = self.related_colour()
            self.fill(area, ground, dice.sometimes(0.5, 0, 0.4) * size)
            if dice.chance(0.5):
                self.ridge(area, 0.06 * size, shaded(ground, -20), dice.choice([0, 60]))
            kind = "icon" if half_width < size else "label"
        if kind == "counter":
            self.fill(Area(x - 0.9 * size, area.top, x + 0.9 * size, area.bottom), BLACK)
            typeface, ink = Typeface(None, (8, 6), 0, False, 0.55), dice.vivid()
            for place in (-1, 0, 1):
                digit = marks.inked(typeface.shape(dice, dice.choice("0012345678")), ink)
                self._stamp(digit, x + 0.57 * place * size, y, 0.85 * size)
        elif kind == "icon":
            art = dice.choice([marks.flag, marks.mine, marks.mine])(dice, self._fonts, ground)
            self._stamp(art, x, y, 0.7 * size)
        else:
            self.text(x, y, size * dice.uniform(0.35, 0.7), dice.against(ground))

    def coordinates(self, board: Area, ground: Colour) -> None:
        """Numbers beside the rows and above the columns, which line up just as cells do."""
        skin, ink = self._skin, self._dice.against(ground)
        away, height = self._dice.uniform(0.4, 0.8), self._dice.uniform(0.3, 0.5) * self._cell
        for column in range(round(board.width / skin.width)):
            x = board.left + (column + 0.5) * skin.width
            self.text(x, board.top - away * skin.height, height, ink, str(column + 1))
        for row in range(round(board.height / skin.height)):
            y = board.top + (row + 0.5) * skin.height
            self.text(board.left - away * skin.width, y, height, ink, str(row + 1))

    def clutter(self) -> None:
        """Another program's window: a list, a page of text or a few controls."""
        dice, (width, height) = self._dice, self._image.size
        left, top = dice.uniform(-0.3, 0.9) * width, dice.uniform(-0.3, 0.9) * height
        area = Area(
            left, top, left + dice.uniform(0.2, 0.7) * width, top + dice.uniform(0.2, 0.7) * height
        )
        ground = dice.colour()
        self.fill(area, ground)
        ink, spacing = dice.against(ground), dice.uniform(0.6, 2) * self._cell
        is_ruled = dice.chance(0.3)
        for line in range(min(10, int(area.height / spacing))):
            y = top + (line + 0.5) * spacing
            self.text(left + area.width / 2, y, 0.5 * spacing, ink)
            if is_ruled:
                self._draw.line((left, y + spacing / 2, area.right, y + spacing / 2), ink)

    def pointer(self, x: float, y: float) -> None:
        size = self._dice.uniform(0.4, 0.9) * self._cell
        outline = [(0, 0), (0.65, 0.65), (0.35, 0.65), (0.5, 1), (0.35, 1), (0.2, 0.7), (0, 0.9)]
        self._draw.polygon([(x + a * size, y + b * size) for a, b in outline], "white", "black")

    def _stamp(self, art: Image.Image, x: float, y: float, height: float) -> None:
        height = max(2, round(height))
        width = max(1, round(art.width * height / art.height))
        art = art.resize((width, height), Image.Resampling.BOX)
        self._image.paste(art, (round(x - width / 2), round(y - height / 2)), art)
