// Paths here start at the game's own root, wherever the host has put that.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { undoChatEscapes } from "./chatEscapes";
import { BASE } from "./site";

/** The state of the history entry that an open dialog adds, so that Back closes it. */
export const DIALOG_ENTRY = "dialog";

/** Set while a screen has taken another path than the one that it was opened at. */
let renamed: { path: string; opened: { path: string; hash: string } } | null = null;

/** The whole address of a path, for sharing. */
export const addressOf = (path: string) => location.origin + BASE + path;

/** An older browser tells only how many entries the tab has, and those may all lie ahead. */
function canGoBack(): boolean {
  const { navigation } = window as { navigation?: { canGoBack: boolean } };
  return navigation?.canGoBack ?? history.length > 1;
}

/** Gives a link that a chat app has altered its true address back. */
function mendAddress(): void {
  const given = location.pathname.slice(BASE.length) + location.search + location.hash;
  const mended = undoChatEscapes(given);
  if (mended !== given) history.replaceState(history.state, "", addressOf(mended));
}

/** `opened` is the address that chose the screen. It differs only after `renameScreen`. */
function here() {
  const path = location.pathname.slice(BASE.length).replace(/\/$/, "") || "/";
  const { search, hash } = location;
  if (renamed?.path !== path) renamed = null;
  return { path, search, hash, canGoBack: canGoBack(), opened: renamed?.opened ?? { path, hash } };
}

mendAddress();
export const route = signal(here());

addEventListener("popstate", () => {
  mendAddress();
  route.value = here();
});

/** `replace` only corrects the address, so a dialog that the player has opened meanwhile stays. */
export function navigate(
  to: string,
  replace = false,
  state: unknown = replace ? history.state : null,
): void {
  const { path, search, hash } = here();
  const inPlace = replace || to === path + search + hash || history.state === DIALOG_ENTRY;
  history[inPlace ? "replaceState" : "pushState"](state, "", BASE + to);
  if (here().path !== path) scrollTo(0, 0);
  route.value = here();
}

/** Gives the screen that is showing another path, and leaves it as it is. */
export function renameScreen(path: string): void {
  const { hash, opened } = here();
  renamed = { path, opened };
  history.replaceState(history.state, "", BASE + path + hash);
  route.value = here();
}

interface LinkProps {
  href: string;
  class?: string;
  current?: boolean;
  label?: string;
  /** Goes to `href`, for a link that has more to do than `navigate`. */
  go?(href: string): void;
  children: ComponentChildren;
}

export function Link({ href, current, label, go = navigate, ...rest }: LinkProps) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(href);
  };
  return (
    <a
      href={BASE + href}
      onClick={follow}
      aria-label={label}
      aria-current={current ? "page" : undefined}
      class={rest.class}
    >
      {rest.children}
    </a>
  );
}
