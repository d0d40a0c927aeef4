import { useState } from "preact/hooks";
import type { Size } from "../engine/types";
import { MAX_HEIGHT, MAX_WIDTH } from "../files/positionText";
import { LEVELS, STANDARD_LEVELS } from "../game/levels";
import { t } from "../platform/words/words";
import { Dialog } from "../ui/Dialog";
import { Segments } from "../ui/Segments";
import { type Editor, resized } from "./editing";

const FIELDS = ["width", "height", "mine_count"] as const;

function rangeOf({ width, height }: Size, field: keyof Size) {
  if (field === "mine_count") return { least: 0, most: width * height || 0 };
  return { least: 1, most: field === "width" ? MAX_WIDTH : MAX_HEIGHT };
}

export function SizeDialog({ editor }: { editor: Editor }) {
  const { grid, mineCount } = editor.position.peek();
  const [size, setSize] = useState<Size>({
    width: grid[0]?.length ?? 0,
    height: grid.length,
    mine_count: mineCount,
  });
  const fault = FIELDS.find((field) => {
    const { least, most } = rangeOf(size, field);
    return !(Number.isInteger(size[field]) && size[field] >= least && size[field] <= most);
  });
  const submit = (event: Event) => {
    event.preventDefault();
    if (fault) return;
    editor.change({ grid: resized(grid, size.width, size.height), mineCount: size.mine_count });
  };
  return (
    <Dialog title={t("analyse-size")}>
      <form noValidate onSubmit={submit}>
        <Segments
          label={t("level")}
          choices={STANDARD_LEVELS}
          chosen={STANDARD_LEVELS.find((it) =>
            FIELDS.every((key) => LEVELS[it][key] === size[key]),
          )}
          nameOf={(level) => t(`level-${level}`)}
          onChoose={(level) => level && setSize(LEVELS[level])}
        />
        {FIELDS.map((field) => (
          <label key={field} class="setting">
            {t(`field-${field}`)}
            <input
              type="number"
              inputMode="numeric"
              value={Number.isNaN(size[field]) ? "" : size[field]}
              aria-invalid={field === fault}
              onInput={(event) => setSize({ ...size, [field]: event.currentTarget.valueAsNumber })}
            />
          </label>
        ))}
        <p class={`advice ${fault ? "error" : "quiet"}`} role="status">
          {fault
            ? t("field-out-of-range", { field: t(`field-${fault}`), ...rangeOf(size, fault) })
            : t("analyse-size-help")}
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
