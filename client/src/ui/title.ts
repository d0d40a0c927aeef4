import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/** The tab's title, where a screen knows better than its address what it shows. */
export const ownTitle = signal<string | null>(null);

export function useTitle(title: string): void {
  useLayoutEffect(() => {
    ownTitle.value = title;
    return () => {
      ownTitle.value = null;
    };
  }, [title]);
}
