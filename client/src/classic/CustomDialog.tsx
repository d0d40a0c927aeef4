import { useState } from "preact/hooks";
import { shownZoom, WHOLE } from "../board/zoom";
import type { Size } from "../engine/types";
import { FIELDS, isAllowed, limitsFor, type StandardLevel } from "../game/levels";
import { keptZoom } from "../game/screen/ZoomStage";
import { mostMinesOn } from "../platform/settings";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { closeDialog } from "../ui/dialogs";
import { boardFitting } from "./fitting";

const DENSITIES = ["intermediate", "expert"] as const;

export function CustomDialog({ initial, onStart }: { initial: Size; onStart(size: Size): void }) {
  const [size, setSize] = useState(initial);
  const [fitted, setFitted] = useState<Size | null>(null);
  const fitScreen = (level: StandardLevel) => {
    const shape = shownZoom.peek()?.comfortableShape();
    if (!shape) return;
    const board = boardFitting(shape.x, shape.y, level);
    setSize(board);
    setFitted(board);
  };
  const fault = FIELDS.find((field) => !isAllowed(size, field));
  const rangeOf = (field: keyof Size) => {
    const [least = 0, most = 0] = limitsFor(size, field) ?? [];
    return { least, most };
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (fault) return;
    closeDialog();
    // A zoom that was kept from another custom board would bring the panning back.
    if (size === fitted) keptZoom("custom").write(WHOLE);
    onStart({ width: size.width, height: size.height, mine_count: size.mine_count });
  };
  const density = Math.round((100 * size.mine_count) / (size.width * size.height));
  return (
    <Dialog title={t("custom-board")}>
      <form noValidate onSubmit={submit}>
        <div class="setting stacked">
          <span>
            {t("fit-screen")}
            <small>{t("fit-screen-about")}</small>
          </span>
          <fieldset class="actions" aria-label={t("fit-screen")}>
            {DENSITIES.map((level) => (
              <Button key={level} onClick={() => fitScreen(level)}>
                {t(`level-${level}`)}
              </Button>
            ))}
          </fieldset>
        </div>
        {FIELDS.map((field) => (
          <label key={field} class="setting">
            <span>
              {t(`field-${field}`)}
              <small>{limitsFor(size, field) && t("field-range", rangeOf(field))}</small>
            </span>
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
            ? t("field-out-of-range", { field: t(`field-${fault}`), ...rangeOf(fault) })
            : t("density", { percent: density })}{" "}
          {fault === "mine_count" && t("why-nine")}
          {!fault && size.mine_count === mostMinesOn(size) && t("first-move-wins")}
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
