import { Component } from "preact";
import { Flag, Icon, Mine } from "../ui/icons";
import { words } from "../words/common";
import type { Mark } from "./overlay";

const CLASSES: Record<string, string> = {
  ".": "closed",
  "?": "closed",
  F: "closed",
  W: "closed",
  P: "pending",
  X: "exploded",
  "*": "bare",
};

interface RowProps {
  index: number;
  turned: boolean;
  /** Each cell as "symbol|mark|percent", joined by commas: one string, so that it compares fast. */
  cells: string;
  /** The place of the board's one tab stop, if it is in this row. */
  tabStop: number;
}

function face(symbol: string, mark: string, percent: string) {
  if (symbol === "F" || symbol === "W") return <Flag wrong={symbol === "W" || mark === "wrong"} />;
  if (symbol === "X" || symbol === "*") return <Mine />;
  if (/[1-8]/.test(symbol)) return symbol;
  if (symbol === "0" || symbol === "P") return null;
  if (percent) return <small>{percent}</small>;
  if (mark === "safe" || mark === "wrong")
    return <Icon name={mark === "safe" ? "check" : "close"} />;
  if (mark === "mine" || mark === "known") return <Mine />;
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
          const [symbol = "", mark = "", percent = ""] = code.split("|");
          const name = words.cells[symbol] ?? symbol;
          return (
            <div role="gridcell">
              <button
                type="button"
                class={`${CLASSES[symbol] ?? `n${symbol}`} ${riskClass(percent)}`}
                data-x={turned ? index : place}
                data-y={turned ? place : index}
                data-mark={mark || undefined}
                tabIndex={place === tabStop ? 0 : -1}
                aria-label={percent ? words.withChance(name, percent) : name}
                aria-description={words.marks[mark as Mark]}
              >
                {face(symbol, mark, percent)}
              </button>
            </div>
          );
        })}
      </div>
    );
  }
}
