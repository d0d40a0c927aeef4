import { levelText } from "../game/texts";
import { t } from "../platform/words/words";
import { decimalText, exactClockText } from "../ui/format";
import type { FigureRow, MergePreview, Preview } from "./backup/preview";

function figureText(name: FigureRow["name"], value: number | null): string {
  if (value === null) return "–";
  return name === "bestMs" ? exactClockText(value) : decimalText(value, 0);
}

/** What the player has now and will have, with every streak and best time that changes. */
export function PreviewTable({ counts, figures }: Preview) {
  const rows = [
    ...counts
      .filter(({ name, before, after }) => name === "games" || before > 0 || after > 0)
      .map(({ name, before, after }) => ({
        title: t(`restore-row-${name}`),
        values: [decimalText(before, 0), decimalText(after, 0)],
      })),
    ...figures.map(({ level, name, before, after }) => ({
      title: t(`restore-figure-${name}`, { level: levelText(level) }),
      values: [figureText(name, before), figureText(name, after)],
    })),
  ];
  return (
    <table>
      <thead>
        <tr>
          <td />
          <th scope="col">{t("restore-here")}</th>
          <th scope="col">{t("restore-afterwards")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ title, values: [before, after] }) => (
          <tr key={title}>
            <th scope="row">{title}</th>
            <td>{before}</td>
            <td>{before === after ? after : <b>{after}</b>}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function MergeRemarks({ games, takesSettings }: MergePreview) {
  const happenings = Object.entries(games).filter(([, count]) => count > 0);
  return (
    <>
      {happenings.map(([name, count]) => (
        <p key={name}>{t(`restore-games-${name}`, { count })}</p>
      ))}
      <p>{t(takesSettings ? "restore-takes-settings" : "restore-merges")}</p>
    </>
  );
}
