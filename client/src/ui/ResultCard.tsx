import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button";
import { Icon, type IconName } from "./icons";
import { useDropLatePresses } from "./latePresses";
import "./result.css";
import "./resultNote.css";

/** "best" is a win that sets a record. "plain" is neither won nor lost, such as a score or a tie. */
export type Tone = "won" | "best" | "lost" | "plain";

interface LargeFigure {
  value: string;
  /** A word or two after the figure: its unit, or whose it is. */
  label?: string;
  /** The lesser of two. */
  faint?: boolean;
}

interface ResultCardProps {
  tone: Tone;
  verdict: string;
  figures?: [LargeFigure] | [LargeFigure, LargeFigure];
  context?: ComponentChildren;
  /** One small thing beside the figure: `Squares`, or up to three `Figures`. */
  extra?: ComponentChildren;
  /** A `Note` that explains the last move. */
  note?: ComponentChildren;
  /** More than a line can hold, such as a table. It scrolls with the rest if it is long. */
  details?: ComponentChildren;
  /** The game has just ended. An old result that is opened again is not celebrated again. */
  fresh?: boolean;
  action: { label: string; icon?: IconName; busy?: boolean; onClick(): void };
  /** Up to three quieter actions: buttons, or links of the class "button". */
  children?: ComponentChildren;
}

const CONFETTI: Record<Tone, number> = { won: 16, best: 40, lost: 0, plain: 0 };

/** Turning by this angle each time spreads any number of pieces evenly. */
const GOLDEN_ANGLE = 137.5;

function Confetti({ count }: { count: number }) {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: count }, (_, at) => (
        <i
          style={{ "--angle": `${at * GOLDEN_ANGLE}deg`, "--reach": Math.sqrt((at + 1) / count) }}
        />
      ))}
    </div>
  );
}

/** How a game or a drill ended. On a game screen it stands in for the note and the actions. */
export function ResultCard(props: ResultCardProps) {
  const { tone, verdict, figures = [], context, extra, note, details, fresh, children } = props;
  const { label, ...action } = props.action;
  const actions = useRef<HTMLDivElement>(null);
  useDropLatePresses(actions, fresh);
  return (
    <div class={`result ${fresh ? "fresh" : ""} ${note ? "explaining" : ""}`} data-tone={tone}>
      <div class="result-body">
        <div class="result-text" role="status">
          <div class="result-head">
            <h2>{verdict}</h2>
            <div class="result-figures">
              {figures.map((figure) => (
                <p class={figure.faint ? "faint" : undefined}>
                  <b>{figure.value}</b> {figure.label}
                </p>
              ))}
            </div>
            {fresh && <Confetti count={CONFETTI[tone]} />}
          </div>
          {extra && <div class="result-extra">{extra}</div>}
          {context && <p class="result-context">{context}</p>}
        </div>
        {note}
        {details && <div class="result-details">{details}</div>}
      </div>
      <div class="result-actions" ref={actions}>
        <Button kind="primary" once {...action}>
          {label}
        </Button>
        {children}
      </div>
    </div>
  );
}

export interface Square {
  state: "won" | "lost" | "none";
  /** What a screen reader says, such as "Monday: won". */
  name: string;
  /** A letter under the square. */
  caption?: string;
}

/** A short run of outcomes: the last seven days, or five puzzles. */
export function Squares({ squares }: { squares: Square[] }) {
  return (
    <div class="squares">
      {squares.map(({ state, name, caption }) => (
        <span role="img" aria-label={name} title={name} data-state={state}>
          <i>{state !== "none" && <Icon name={state === "won" ? "check" : "close"} />}</i>
          {caption}
        </span>
      ))}
    </div>
  );
}
