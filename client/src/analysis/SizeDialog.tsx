import { useState } from "preact/hooks";
import { MAX_HEIGHT, MAX_WIDTH } from "../coach/positions";
import type { Size } from "../engine/types";
import { FIELDS, LEVELS, levelSized, STANDARD_LEVELS } from "../game/levels";
import { t } from "../platform/words/words";
import { Dialog } from "../ui/Dialog";
import { closeDialogThen } from "../ui/dialogs";
import { Segments } from "../ui/Segments";
import { type Editor, resized } from "./editing";

function rangeOf({ width, height }: Size, field: keyof Size) {
  if (field === "mine_count") return { least: 0, most: width * height || 0 };
  return { least: 1, most: field === "width" ? MAX_WIDTH : MAX_HEIGHT };
}

export function SizeDialog({ editor }: { editor: Editor }) {
  const { grid, mineCount, cut } = editor.position.peek();
  // An empty field holds NaN. For the mines that means an unknown total.
  const [size, setSize] = useState<Size>({
    width: grid[0]?.length ?? 0,
    height: grid.length,
    mine_count: mineCount ?? Number.NaN,
  });
  const fields = FIELDS.filter((field) => field !== "mine_count" || !cut.length);
  const total = cut.length || Number.isNaN(size.mine_count) ? null : size.mine_count;
  const fault = fields.find((field) => {
    if (field === "mine_count" && total === null) return false;
    const { least, most } = rangeOf(size, field);
    return !(Number.isInteger(size[field]) && size[field] >= least && size[field] <= most);
  });
  const submit = (event: Event) => {
    event.preventDefault();
    if (fault) return;
    const changed = { grid: resized(grid, size.width, size.height), mineCount: total, cut };
    closeDialogThen(() => editor.change(changed));
  };
  return (
    <Dialog title={t("analyse-size")}>
      <form noValidate onSubmit={submit}>
        <Segments
          label={t("level")}
          choices={STANDARD_LEVELS}
          chosen={levelSized(size)}
          nameOf={(level) => t(`level-${level}`)}
          onChoose={(level) => level && setSize(LEVELS[level])}
        />
        {fields.map((field) => (
          <label key={field} class="setting">
            {t(`field-${field}`)}
            <input
              type="number"
              inputMode="numeric"
              value={Number.isNaN(size[field]) ? "" : size[field]}
              placeholder={field === "mine_count" ? "?" : undefined}
              aria-invalid={field === fault}
              onInput={(event) => setSize({ ...size, [field]: event.currentTarget.valueAsNumber })}
            />
          </label>
        ))}
        <p class={`advice ${fault ? "error" : "quiet"}`} role="status">
          {fault
            ? t("field-out-of-range", { field: t(`field-${fault}`), ...rangeOf(size, fault) })
            : t(cut.length ? "analyse-size-cut" : "analyse-size-help")}
        </p>
        <div class="actions">
          <button type="submit" class="button primary" aria-disabled={Boolean(fault)}>
            {t("analyse-apply")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
