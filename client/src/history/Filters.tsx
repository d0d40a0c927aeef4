// The controls that choose the games. Each shows only once it would make a difference.
import { useMemo } from "preact/hooks";
import type { Summary } from "../game/archive/summary";
import { isCustom, levelText } from "../game/texts";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { BOARDS, changeFilter, type Filter, isOn, isWithoutFlags, showLevel } from "./filter";

interface Props {
  levels: string[];
  filter: Filter;
}

/** All custom sizes share one button. */
export function Levels({ levels, filter }: Props) {
  const custom = isCustom(filter.level) ? filter.level : levels.find(isCustom);
  const shown = levels.filter((level) => !isCustom(level) || level === custom);
  if (shown.length < 2) return null;
  return (
    <fieldset class="history-levels" aria-label={t("level")}>
      {shown.map((level) => (
        <Button pressed={level === filter.level} onClick={() => showLevel(level)}>
          {level === custom ? t("level-custom") : levelText(level)}
        </Button>
      ))}
    </fieldset>
  );
}

interface SelectProps<Choice> {
  label: string;
  choices: readonly Choice[];
  chosen: Choice;
  nameOf(choice: Choice): string;
  onChoose(choice: Choice): void;
}

function Select<Choice extends string>({ label, choices, chosen, ...props }: SelectProps<Choice>) {
  if (choices.length < 2) return null;
  return (
    <select
      aria-label={label}
      value={chosen}
      onChange={(event) => props.onChoose(event.currentTarget.value as Choice)}
    >
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {props.nameOf(choice)}
        </option>
      ))}
    </select>
  );
}

function boardsText(boards: Filter["boards"]): string {
  if (boards === "all") return t("history-all-boards");
  if (boards === "no-guess") return t("switch-noGuess-name");
  return boards === "random" ? t("history-with-guessing") : t(`grade-${boards}`);
}

export function Filters({ atLevel, levels, filter }: Props & { atLevel: Summary[] }) {
  const useful = useMemo(() => {
    const divides = (test: (summary: Summary) => boolean) =>
      atLevel.some(test) && !atLevel.every(test);
    return {
      boards: BOARDS.filter((boards) => boards === "all" || divides((it) => isOn(boards, it))),
      // Everyone has lost a game before their first flag.
      noFlags:
        divides(isWithoutFlags) && atLevel.some((it) => it.status === "won" && isWithoutFlags(it)),
    };
  }, [atLevel]);
  const { level, boards, noFlags } = filter;
  return (
    <div class="history-filters">
      <Select
        label={t("history-size")}
        choices={isCustom(level) ? levels.filter(isCustom) : []}
        chosen={level}
        nameOf={levelText}
        onChoose={showLevel}
      />
      <Select
        label={t("history-boards")}
        choices={BOARDS.filter((each) => each === boards || useful.boards.includes(each))}
        chosen={boards}
        nameOf={boardsText}
        onChoose={(chosen) => changeFilter(filter, { boards: chosen })}
      />
      {(noFlags || useful.noFlags) && (
        <label>
          <input
            type="checkbox"
            checked={noFlags}
            onChange={() => changeFilter(filter, { noFlags: !noFlags })}
          />
          {t("history-no-flags")}
        </label>
      )}
    </div>
  );
}
