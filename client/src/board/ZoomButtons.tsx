import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { shownZoom } from "./zoom";

/** They zoom the board that is on the screen, wherever they are put. */
export function ZoomButtons() {
  const zoom = shownZoom.value;
  if (!zoom) return null;
  return (
    <div class="zoom">
      <Button
        kind="plain"
        icon="minus"
        label={t("zoom-out")}
        disabled={!zoom.canShrink.value}
        onClick={() => zoom.step("out")}
      />
      <Button
        kind="plain"
        icon="plus"
        label={t("zoom-in")}
        disabled={!zoom.canGrow.value}
        onClick={() => zoom.step("in")}
      />
    </div>
  );
}
