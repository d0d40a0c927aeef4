import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

const here = () => ({ path: location.pathname.replace(/(.)\/$/, "$1"), hash: location.hash });

export const route = signal(here());

addEventListener("popstate", () => {
  route.value = here();
});

export function navigate(to: string, replace = false, state: unknown = null): void {
  if (replace || to === location.pathname + location.hash) history.replaceState(state, "", to);
  else history.pushState(state, "", to);
  route.value = here();
}

interface LinkProps {
  href: string;
  class?: string;
  current?: boolean;
  label?: string;
  children: ComponentChildren;
}

export function Link({ href, current, label, ...rest }: LinkProps) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(href);
  };
  return (
    <a
      href={href}
      onClick={follow}
      aria-label={label}
      aria-current={current ? "page" : undefined}
      class={rest.class}
    >
      {rest.children}
    </a>
  );
}
