"""Pasting and dropping, with the events that a browser sends for them."""

_SEND = """([kind, text, files]) => {
    const data = new DataTransfer();
    if (text) data.setData("text/plain", text);
    for (const [name, bytes] of files) data.items.add(new File([new Uint8Array(bytes)], name));
    const usual = {bubbles: true, cancelable: true};
    const event = kind === "paste"
        ? new ClipboardEvent(kind, {...usual, clipboardData: data})
        : new DragEvent(kind, {...usual, dataTransfer: data});
    document.querySelector("main").dispatchEvent(event);
}"""


def _send(player, kind, text, files):
    listed = [[name, list(content)] for name, content in (files or {}).items()]
    player.page.evaluate(_SEND, [kind, text, listed])


def paste(player, text, files=None):
    """`files` maps names to their bytes."""
    _send(player, "paste", text, files)


def drop(player, files=None, text=""):
    _send(player, "drop", text, files)
