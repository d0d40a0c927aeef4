import { words } from "../words/common";
import { Mine } from "./icons";

export function Counter({ left }: { left: number }) {
  return (
    <p class="readout counter">
      <Mine />
      <span class="visually-hidden">{words.minesLeft} </span>
      <b>{left}</b>
    </p>
  );
}
