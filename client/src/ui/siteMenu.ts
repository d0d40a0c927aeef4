import { type ComponentChildren, createContext } from "preact";

/** The header's tabs and tools, for the menu of a screen that hides the header. */
export const SiteMenu = createContext<ComponentChildren>(null);
