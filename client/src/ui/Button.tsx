import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./icons";
import { dropSecondTap } from "./secondTap";

interface ButtonProps {
  onClick(): void;
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  kind?: "primary" | "plain" | "link";
  pressed?: boolean;
  /** It stays focusable, so that a keyboard player is not thrown back to the top. */
  disabled?: boolean;
  /** Its last press is still being answered. */
  busy?: boolean;
  /** A double tap is one press. For a button that spends something, or gives way to another. */
  once?: boolean;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps) {
  const { icon, label, kind = "", disabled, busy, children } = props;
  const press = (event: MouseEvent) => {
    if (disabled || busy) return;
    if (props.once) dropSecondTap(event);
    props.onClick();
  };
  return (
    <button
      type="button"
      class={kind === "link" ? kind : `button ${kind} ${children ? "" : "square"}`}
      aria-label={label}
      title={label}
      aria-pressed={props.pressed}
      aria-disabled={disabled || busy || undefined}
      aria-busy={busy || undefined}
      onClick={press}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
