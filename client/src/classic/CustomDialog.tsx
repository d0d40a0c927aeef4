import { useState } from "preact/hooks";
import type { Size } from "../storage/schemas";
import { settings } from "../storage/settings";
import { closeDialog, Dialog } from "../ui/Dialog";
import { words } from "../words/classic";
import { limitsFor } from "./levels";

const FIELDS = ["width", "height", "mine_count"] as const;

export function CustomDialog({ onStart }: { onStart(size: Size): void }) {
  const [initial] = useState(settings.peek().custom);
  const [size, setSize] = useState(initial);
  const limits = limitsFor(size);
  const fault = FIELDS.find((field) => {
    const [least, most] = limits[field];
    return !(Number.isInteger(size[field]) && size[field] >= least && size[field] <= most);
  });
  const submit = (event: Event) => {
    event.preventDefault();
    if (fault) return;
    closeDialog();
    onStart(size);
  };
  const density = Math.round((100 * size.mine_count) / (size.width * size.height));
  return (
    <Dialog title={words.customBoard}>
      <form noValidate onSubmit={submit}>
        {FIELDS.map((field) => (
          <label key={field} class="setting">
            <span>
              {words.fields[field]}
              <small>{limits[field][1] > 0 && words.range(...limits[field])}</small>
            </span>
            <input
              type="number"
              inputMode="numeric"
              defaultValue={initial[field]}
              aria-invalid={field === fault}
              onInput={(event) => setSize({ ...size, [field]: event.currentTarget.valueAsNumber })}
            />
          </label>
        ))}
        <p class={`advice ${fault ? "error" : "quiet"}`} role="status">
          {fault ? words.outOfRange(words.fields[fault], ...limits[fault]) : words.density(density)}{" "}
          {fault === "mine_count" && words.whyNine}
        </p>
        <div class="actions">
          <button type="submit" class="button primary" aria-disabled={Boolean(fault)}>
            {words.start}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
