export const rules: [title: string, text: string][] = [
  [
    "The aim",
    "Open every cell that has no mine. A number tells how many of the eight cells around it are mines. Opening a mine loses at once, and there is no undo.",
  ],
  [
    "Flags",
    "Long-press, right-click or use Flag mode to mark a mine. A flagged cell can’t be opened by accident. Flags are only your notes: they never win the game.",
  ],
  [
    "The daily board",
    "Everyone gets the same board, once a day, and it gets harder towards the weekend. Start at the centre and you never have to guess. The two helpers each open or flag a certain cell and say why. A flag stops an opening from spreading.",
  ],
  [
    "Classic",
    "Your first tap always opens an area. Tap a number whose mines are all flagged to open the rest around it: that is a chord. Drag to pan, and pinch or use the wheel to zoom.",
  ],
  [
    "Keyboard",
    "Arrows move, Space or Enter opens, F flags and C chords. Home, End, Page Up and Page Down jump to an edge.",
  ],
  [
    "Privacy and fair play",
    "Moves are sent to the server to be checked, so opening a cell needs the network. It keeps nothing about you: no account, cookie or record of moves. That also means it can’t stop cheating, so results are for fun and prove nothing.",
  ],
];
