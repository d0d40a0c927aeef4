import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../platform/words/words";
import type { Course } from "./course";
import type { Row } from "./race";
import { isWin } from "./run";
import { nameOf, scoreText } from "./texts";
import "./table.css";

function Name({ run, isOwn }: Row) {
  if (isOwn && !run.name) return <span>{t("race-you")}</span>;
  // `bdi` keeps a name that is written from right to left from reordering its row.
  return <bdi translate={!run.name}>{nameOf(run)}</bdi>;
}

/** Everyone's result, with the player's own row marked. A long table scrolls. */
export function Table({ course, rows }: { course: Course; rows: Row[] }) {
  const box = useRef<HTMLElement>(null);
  const ownIndex = rows.findIndex(({ isOwn }) => isOwn);
  useLayoutEffect(() => {
    box.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [ownIndex]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
    <section class="race-table" ref={box} tabIndex={0} aria-label={t("race-table")}>
      <table>
        <tbody>
          {rows.map((row) => (
            <tr aria-current={row.isOwn || undefined}>
              <td class="race-place">{row.place ?? "–"}</td>
              <th scope="row">
                <div class="race-player">
                  <Name {...row} />
                  {row.isOwn && row.run.name && <small>{t("race-you")}</small>}
                  {!row.place && <small>{t("race-practice")}</small>}
                </div>
              </th>
              <td class="race-score">
                {!isWin(row.run) && (
                  <span role="img" aria-label={t("race-hit-mine")}>
                    {"💥 "}
                  </span>
                )}
                {scoreText(row.run, course)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
