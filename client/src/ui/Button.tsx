import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./icons";

interface ButtonProps {
  onClick(): void;
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  kind?: "primary" | "plain";
  pressed?: boolean;
  /** It stays focusable, so that a keyboard player is not thrown back to the top. */
  disabled?: boolean;
  children?: ComponentChildren;
}

export function Button({ onClick, icon, label, kind, pressed, disabled, children }: ButtonProps) {
  return (
    <button
      type="button"
      class={`button ${kind ?? ""} ${children ? "" : "square"}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={disabled || undefined}
      onClick={() => disabled || onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
