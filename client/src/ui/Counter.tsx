import { t } from "../platform/words/words";
import { Mine } from "./icons";

export function Counter({ left }: { left: number }) {
  return (
    <p class="readout counter">
      <Mine />
      <span class="visually-hidden">{t("mines-left")} </span>
      <b>{left}</b>
    </p>
  );
}
