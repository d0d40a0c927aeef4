const LINES = {
  help: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18ZM9.5 9.5a2.5 2.5 0 1 1 3.6 2.2c-.7.4-1.1.9-1.1 1.7M12 16.6v.1",
  stats: "M5 20v-7M12 20V4M19 20V9",
  settings:
    "M4 7h9M19 7h1M4 17h1M11 17h9M16 9.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5ZM8 19.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5Z",
  calendar:
    "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2ZM4 10h16M8 3v3M16 3v3",
  open: "m9 9 11 4-4.8 2.2L13 20ZM9 3v2M3 9h2M4.6 4.6 6 6",
  flag: "M7 21V4l11 4.5L7 13",
  hint: "M10 21h4M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8Z",
  odds: "M18 6 6 18M7.5 9.5a2 2 0 1 0 0-4 2 2 0 0 0 0 4ZM16.5 18.5a2 2 0 1 0 0-4 2 2 0 0 0 0 4Z",
  share: "M12 15V4M8 7.5l4-4 4 4M5 13v5a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-5",
  download: "M12 4v11M8 11.5l4 4 4-4M5 20h14",
  file: "M3 7a2 2 0 0 1 2-2h4l2 2.5h8a2 2 0 0 1 2 2V17a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2Z",
  close: "M6 6l12 12M18 6 6 18",
  check: "m5 12.5 4.5 4.5L19 7.5",
  back: "m14.5 6-6 6 6 6",
  next: "m9.5 6 6 6-6 6",
  skip: "m7 6 6 6-6 6M17 6v12",
  play: "M8 5v14l11-7Z",
  pause: "M9 5v14M15 5v14",
  plus: "M12 6v12M6 12h12",
  more: "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0",
  menu: "M4 7h16M4 12h16M4 17h16",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1",
  down: "m7 10 5 5 5-5",
  undo: "M9 5 4 10l5 5M4 10h10.5a4.5 4.5 0 0 1 0 9H12",
  copy: "M10 8h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-8a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2ZM4 15V6a2 2 0 0 1 2-2h9",
  paste: "M9 5H7a2 2 0 0 0-2 2v12a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2V7a2 2 0 0 0-2-2h-2M9 3h6v4H9Z",
  picture:
    "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2ZM4 17l5-5 7 8M13.5 16.5 16 14l4 4M15 9h.1",
  frame: "M7 3v12a2 2 0 0 0 2 2h12M3 7h12a2 2 0 0 1 2 2v12",
  minus: "M6 12h12",
};

export type IconName = keyof typeof LINES;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={LINES[name]} />
    </svg>
  );
}

export function Flag({ wrong }: { wrong?: boolean }) {
  return (
    <svg class="flag" viewBox="0 0 24 24" aria-hidden="true">
      <path class="cloth" d="M9 4.5 18.5 9 9 13.5Z" />
      <path class="pole" d="M8.5 4v16M5.5 20h8" />
      {wrong && <path class="cross" d="M4 4l16 16M20 4 4 20" />}
    </svg>
  );
}

export function Mine() {
  return (
    <svg class="mine" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 2.5v19M2.5 12h19M5.5 5.5l13 13M18.5 5.5l-13 13" />
      <circle cx="12" cy="12" r="6.6" />
      <circle class="glint" cx="9.8" cy="9.8" r="1.7" />
    </svg>
  );
}
