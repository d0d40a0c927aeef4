import { t } from "../platform/words/words";
import { changeFilter, type Filter, GRADES, GUESSING } from "./filter";
import { levelText } from "./texts";

interface ChoiceProps {
  name: "level" | "grade" | "guessing";
  label: string;
  filter: Filter;
  choices: readonly string[];
  nameOf(choice: string): string;
}

function Choice({ name, label, filter, choices, nameOf }: ChoiceProps) {
  return (
    <label>
      <span>{label}</span>
      <select
        id={`history-${name}`}
        value={filter[name] ?? ""}
        onChange={(event) => changeFilter({ [name]: event.currentTarget.value })}
      >
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {nameOf(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Filters({ filter, levels }: { filter: Filter; levels: string[] }) {
  return (
    <div class="history-filters">
      <Choice
        name="level"
        label={t("level")}
        filter={filter}
        choices={["", ...levels]}
        nameOf={(level) => (level ? levelText(level) : t("history-every-level"))}
      />
      <Choice
        name="grade"
        label={t("grade")}
        filter={filter}
        choices={GRADES}
        nameOf={(grade) => t(`grade-${grade || "any"}`)}
      />
      {filter.guessing && (
        <Choice
          name="guessing"
          label={t("history-guessing")}
          filter={filter}
          choices={GUESSING}
          nameOf={(guessing) => t(`history-guessing-${guessing}`)}
        />
      )}
    </div>
  );
}
