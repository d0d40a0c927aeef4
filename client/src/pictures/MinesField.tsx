import { t } from "../platform/words/words";
import { type Draft, flagsIn, totalOf, usualTotalOf } from "./draft";

/** A standard size has a usual total to confirm. Of any other, players know only their counter. */
export function MinesField({ draft, onType }: { draft: Draft; onType(text: string): void }) {
  if (draft.cut.length) return <p class="picture-mines quiet">{t("picture-is-cut")}</p>;
  const total = totalOf(draft);
  const isCounter = usualTotalOf(draft) === null;
  function remark(): string {
    if (total === "impossible") return t("picture-total-impossible");
    if (total === "unknown") return t("picture-total-optional");
    return isCounter
      ? t("picture-total-sum", { flags: flagsIn(draft), total })
      : t("picture-total-check");
  }
  return (
    <label class="picture-mines">
      <span>
        {t(isCounter ? "picture-counter" : "picture-total")}
        <small class={total === "impossible" ? "error" : "faint"}>{remark()}</small>
      </span>
      <input
        type="number"
        inputMode="numeric"
        value={draft.mines}
        aria-invalid={total === "impossible"}
        onInput={({ currentTarget }) => onType(currentTarget.value)}
      />
    </label>
  );
}
