// The ways to train, with the player's progress.
import { dueMistakes } from "../coach/mistakes";
import { THEMES, type Theme } from "../coach/themes";
import type { Study } from "../game/archive/study";
import { Link } from "../platform/router";
import { currentDate } from "../platform/today";
import { t } from "../platform/words/words";
import { decimalText, percentOf } from "../ui/format";
import { useWhile } from "../ui/hooks";
import { Flag, Icon, Mine } from "../ui/icons";
import { formOf } from "./progress";
import { Pips } from "./RoundEnd";
import { Round } from "./rounds/Round";
import { ROUND_SIZE } from "./rounds/record";
import { fiveOn, fiveSource } from "./rounds/todaysFive";
import "./drills.css";

/** Each theme as a strip of cells. */
const EMBLEMS: Record<Theme, string> = {
  single: "1F",
  "1-1": "11",
  "1-2": "12",
  "1-2-1": "121",
  "1-2-2-1": "1221",
  disguised: "F23",
  frontier: "2.1.2",
  count: ".*.",
};

function Emblem({ theme }: { theme: Theme }) {
  return (
    <span class="emblem" aria-hidden="true">
      {[...EMBLEMS[theme]].map((symbol) =>
        /\d/.test(symbol) ? (
          <i style={{ color: `var(--n${symbol})` }}>{symbol}</i>
        ) : (
          <i class="tile">{symbol === "F" ? <Flag /> : symbol === "*" && <Mine />}</i>
        ),
      )}
    </span>
  );
}

type Thinking = Study["thinking"];

/** How long the player's moves of this theme take in their games, if they have had any. */
function inGamesText(theme: Theme, thinking: Thinking): string | false {
  // The review names no pattern for a pair that is none of the four.
  const [moves = 0, ms = 0] = thinking[theme === "disguised" ? "pair" : theme] ?? [];
  return moves > 0 && t("train-in-games", { seconds: decimalText(ms / moves / 1000, 1) });
}

function ThemeCard({ theme, thinking }: { theme: Theme; thinking: Thinking }) {
  const inGames = inGamesText(theme, thinking);
  const { tried, solved, accuracy, ms } = formOf(theme);
  const form = ms !== null && { percent: percentOf(accuracy), seconds: Math.ceil(ms / 1000) };
  return (
    <Link href={`/train/${theme}`} class="card theme">
      <Emblem theme={theme} />
      <b>{t(`drill-${theme}`)}</b>
      <small>
        {tried > 0 && <span>{t("train-solved", { count: solved })}</span>}
        {form && <span aria-hidden="true">{t("train-form", form)}</span>}
        {form && <span class="visually-hidden">{t("train-form-spoken", form)}</span>}
        {inGames && <span>{inGames}</span>}
        {!tried && !inGames && <span>{t("train-untried")}</span>}
      </small>
      <span class="meter" style={{ "--share": accuracy }} />
    </Link>
  );
}

export function DrillCards() {
  const date = currentDate();
  // Today's five are then there at once, even if the network has gone by that time.
  useWhile((leaving) => new Round(fiveSource(date), leaving), [date]);
  const { results = [], finished = 0 } = fiveOn(date) ?? {};
  const due = dueMistakes().length;
  return (
    <div class="drills">
      <Link href="/train/today" class="card today">
        <b>{t("drill-today")}</b>
        <small>{t(finished < ROUND_SIZE ? "train-today-about" : "train-today-done")}</small>
        <Pips results={results} />
        <Icon name={finished < ROUND_SIZE ? "next" : "check"} />
      </Link>
      <Link href="/train/mistakes" class={`card ${due ? "due" : ""}`}>
        <b>{t("drill-mistakes")}</b>
        <small>{due ? t("train-mistakes-due", { count: due }) : t("train-mistakes-none")}</small>
      </Link>
      <Link href="/train/mixed" class="card">
        <b>{t("drill-mixed")}</b>
        <small>{t("train-mixed-about")}</small>
      </Link>
    </div>
  );
}

/** `thinking` is that of the player's recent games. */
export function ThemeCards({ thinking }: { thinking: Thinking }) {
  return (
    <div class="themes">
      {THEMES.map((theme) => (
        <ThemeCard key={theme} theme={theme} thinking={thinking} />
      ))}
    </div>
  );
}
