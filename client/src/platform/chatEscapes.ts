/**
 * Undoes what chat apps do to a link: `%23` for `#` and the like, and `\_` for `_`. A browser turns
 * that backslash into `/` if no `#` comes before it.
 */
export const undoChatEscapes = (link: string) =>
  link.replace(/%(23|2C|2D|2E|3A|40|5C|5F)/gi, decodeURIComponent).replace(/[\\/](?=_)|\\/g, "");
