import { useState } from "preact/hooks";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";

interface CountFieldProps {
  label: string;
  count: number;
  most: number;
  onChange(count: number): void;
}

/** A number from 1 to `most`, typed or stepped. */
export function CountField({ label, count, most, onChange }: CountFieldProps) {
  // While it is being typed the field may be empty, or hold a number that is out of range.
  const [typed, setTyped] = useState<string | null>(null);
  const step = (by: number) => () => {
    setTyped(null);
    onChange(count + by);
  };
  return (
    <fieldset class="count-field">
      <legend>{label}</legend>
      <Button icon="minus" label={t("frame-fewer")} disabled={count <= 1} onClick={step(-1)} />
      <input
        type="number"
        inputMode="numeric"
        aria-label={label}
        min={1}
        max={most}
        value={typed ?? count}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          if (currentTarget.valueAsNumber >= 1) onChange(currentTarget.valueAsNumber);
        }}
        onBlur={() => setTyped(null)}
      />
      <Button icon="plus" label={t("frame-more")} disabled={count >= most} onClick={step(1)} />
    </fieldset>
  );
}
