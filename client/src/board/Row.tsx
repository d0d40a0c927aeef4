import { Component } from "preact";
import { t } from "../platform/words/words";
import { Flag, Icon, Mine } from "../ui/icons";

const CLASSES: Record<string, string> = {
  ".": "closed",
  "?": "closed",
  F: "closed flagged",
  W: "closed flagged misflagged",
  P: "pending",
  X: "exploded",
  "*": "bare",
};

const NAMES: Record<string, string> = {
  ".": "closed",
  "?": "question",
  0: "empty",
  F: "flag",
  W: "wrong-flag",
  P: "pending",
  X: "exploded",
  "*": "mine",
};

interface RowProps {
  index: number;
  turned: boolean;
  /** Each cell as "symbol|mark|percent|asked", joined by commas: one string, so that it compares fast. */
  cells: string;
  /** The place of the board's one tab stop, if it is in this row. */
  tabStop: number;
}

function face(symbol: string, mark: string, percent: string) {
  if (symbol === "F" || symbol === "W") {
    if (mark === "safe") return [<Flag />, <Icon name="check" />];
    return <Flag wrong={symbol === "W" || mark === "wrong"} />;
  }
  if (symbol === "X" || symbol === "*") return <Mine />;
  if (/[1-8]/.test(symbol)) return symbol;
  if (symbol === "0" || symbol === "P") return null;
  if (percent && mark !== "safe") return null;
  if (mark === "safe" || mark === "wrong")
    return <Icon name={mark === "safe" ? "check" : "close"} />;
  if (mark === "mine" || mark === "known" || mark === "example") return <Mine />;
  return symbol === "?" ? symbol : null;
}

function riskClass(percent: string): string {
  return percent && `odds risk${Math.ceil(Number(percent) / 33.1)}`;
}

/** A class, for `shouldComponentUpdate`: rows that have not changed are never visited. */
export class Row extends Component<RowProps> {
  shouldComponentUpdate(next: RowProps): boolean {
    const { cells, tabStop, turned } = this.props;
    return next.cells !== cells || next.tabStop !== tabStop || next.turned !== turned;
  }

  render({ index, turned, cells, tabStop }: RowProps) {
    return (
      <div role="row">
        {cells.split(",").map((code, place) => {
          const [symbol = "", mark = "", percent = "", asked = ""] = code.split("|");
          const name = symbol in NAMES ? t(`cell-${NAMES[symbol]}`) : symbol;
          return (
            <div role="gridcell">
              <button
                type="button"
                class={`${CLASSES[symbol] ?? `n${symbol}`} ${riskClass(percent)} ${asked}`}
                data-x={turned ? index : place}
                data-y={turned ? place : index}
                data-mark={mark || undefined}
                tabIndex={place === tabStop ? 0 : -1}
                aria-label={percent ? t("cell-chance", { name, percent }) : name}
                aria-description={mark ? t(`mark-${mark}`) : undefined}
              >
                {face(symbol, mark, percent)}
                {percent && <small>{percent}</small>}
              </button>
            </div>
          );
        })}
      </div>
    );
  }
}
