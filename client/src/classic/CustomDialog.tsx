import { useState } from "preact/hooks";
import type { Size } from "../engine/types";
import { FIELDS, isAllowed, limitsFor } from "../game/levels";
import { t } from "../platform/words/words";
import { Dialog } from "../ui/Dialog";
import { closeDialog } from "../ui/dialogs";

export function CustomDialog({ initial, onStart }: { initial: Size; onStart(size: Size): void }) {
  const [size, setSize] = useState(initial);
  const fault = FIELDS.find((field) => !isAllowed(size, field));
  const rangeOf = (field: keyof Size) => {
    const [least = 0, most = 0] = limitsFor(size, field) ?? [];
    return { least, most };
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (fault) return;
    closeDialog();
    onStart({ width: size.width, height: size.height, mine_count: size.mine_count });
  };
  const density = Math.round((100 * size.mine_count) / (size.width * size.height));
  return (
    <Dialog title={t("custom-board")}>
      <form noValidate onSubmit={submit}>
        {FIELDS.map((field) => (
          <label key={field} class="setting">
            <span>
              {t(`field-${field}`)}
              <small>{limitsFor(size, field) && t("field-range", rangeOf(field))}</small>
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
          {fault
            ? t("field-out-of-range", { field: t(`field-${fault}`), ...rangeOf(fault) })
            : t("density", { percent: density })}{" "}
          {fault === "mine_count" && t("why-nine")}
        </p>
        <div class="actions">
          <button type="submit" class="button primary" aria-disabled={Boolean(fault)}>
            {t("start")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
