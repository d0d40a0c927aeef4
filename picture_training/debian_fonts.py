"""The fonts that the networks are trained on. docs/pictures.md lists their Debian packages."""

from pathlib import Path

from picture_training.drawing.fonts import Fonts

# Families that programs use most are here twice, and so are drawn more often.
_TEXT = (
    "*/agave/*", "*/cantarell/*", "*/comfortaa/*", "*/comic-neue/*", "*/crosextra/Carlito*",
    "*/dejavu/DejaVuS*", "*/dejavu/DejaVuSans*", "*/dotgothic16/*", "*/firacode/*", "*/freefont/*",
    "*/inter/Inter-*", "*/jura/*", "*/lato/*", "*/league-spartan/*", "*/liberation/*",
    "*/liberation/*", "*/misaki/*", "*/open-sans/*", "*/open-sans/*", "*/play/*", "*/proggy/*",
    "*/quicksand/*", "*/roboto/**/*", "*/roboto/**/*", "*/terminus/*", "*/urw-base35/[CNPU]*",
)  # fmt: skip
# Hardly any program uses these for its numbers.
_RARE_STYLES = ("Ita", "Oblique", "Thin", "Hairline", "ExtraLight")

_EMOJI = "truetype/noto/NotoColorEmoji.ttf"
_AWESOME = "truetype/font-awesome/fontawesome-webfont.ttf"
_MATERIAL = "truetype/material-design-icons-iconfont/MaterialIcons-Regular.ttf"
_DEJAVU = "truetype/dejavu/DejaVuSans.ttf"
_FLAGS = {
    _EMOJI: "🚩🚩🏁🏴⛳",
    _AWESOME: "\uf024\uf11d\uf11e",
    _MATERIAL: "\ue153\ue153",
    _DEJAVU: "⚐⚑FP",
}
_ICONS = {
    _EMOJI: "💣💣💣💣💥💥🌼🌸🐞💀🔥❌🙂😎⭐🍀💎🦠🐱",
    _AWESOME: "\uf1e2\uf1e2\uf1e2\uf013\uf188\uf00d\uf005\uf0a3\uf185\uf017\uf021\uf060\uf0c9",
    _DEJAVU: "*✱✹✸☀☠☢✖×●◆▲⚙❀#@!XMB+■▒",
}


def debian_fonts(folder: Path) -> Fonts:
    text: list[Path] = []
    for pattern in _TEXT:
        if not (files := sorted(folder.glob(f"{pattern}.[ot]tf"))):
            raise FileNotFoundError(f"No font matches {folder / pattern}. See docs/pictures.md.")
        text += [file for file in files if not any(style in file.name for style in _RARE_STYLES)]
    flags, icons = (
        [
            (folder / font, character)
            for font, characters in table.items()
            for character in characters
        ]
        for table in (_FLAGS, _ICONS)
    )
    return Fonts(text, flags, icons)
