export const SIDES = ["left", "top", "right", "bottom"] as const;

export type Side = (typeof SIDES)[number];

/** The cut sides, with this one added or taken away. They stay in the order of `SIDES`. */
export function withSideToggled(cut: Side[], side: Side): Side[] {
  return SIDES.filter((each) => (each === side ? !cut.includes(each) : cut.includes(each)));
}
