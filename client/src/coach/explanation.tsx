import type { Signal } from "@preact/signals";
import { type Overlay, useTurned } from "../board/overlay";
import type { View } from "../game/screen/state";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import type { Page } from "./pages";
import "./explanation.css";

const MOST_SPOKEN = 8;
const LONG_TEXT = 150;

/** Where the highlighted cells are, for those who cannot see them. */
export function Places({ marks = [], grid }: { marks: Overlay["marks"]; grid: string[] }) {
  const turned = useTurned(grid);
  const sentences = marks
    .filter(([mark, cells]) => mark !== "known" && cells.length)
    .map(([mark, cells]) => {
      const places = cells
        .slice(0, MOST_SPOKEN)
        .map(({ x, y }) => t("place", { row: 1 + (turned ? x : y), column: 1 + (turned ? y : x) }));
      return ` ${t("marked-places", { mark: t(`mark-${mark}`), places: places.join("; ") })}`;
    });
  return <span class="visually-hidden">{[...new Set(sentences)].join("")}</span>;
}

/** One page of an explanation: its words, its highlights, and the buttons that turn it. */
export function explanation(pages: Page[], wanted: Signal<number>, grid: string[]): View {
  const index = wanted.value % pages.length;
  const page = pages[index] as Page;
  const isLong = pages.some(({ text }) => text.length > LONG_TEXT);
  const turn = (by: number, icon: "next" | "back", label: string) => (
    <Button
      kind="plain"
      icon={icon}
      label={label}
      disabled={!pages[index + by]}
      onClick={() => {
        wanted.value = index + by;
      }}
    />
  );
  return {
    overlay: { ...page, scope: pages.flatMap(({ focus = [] }) => focus), ask: wanted.value },
    note: (
      <>
        <span class={isLong ? "pages long-text" : "pages"}>
          <span>
            {page.headline && <b>{page.headline} </b>}
            {page.text}
          </span>
          {pages.map(({ headline, text }) => (
            <span data-page={headline ? `${headline}\n${text}` : text} />
          ))}
        </span>
        <Places marks={page.marks} grid={grid} />
      </>
    ),
    aside: pages.length > 1 && (
      <div class="pager">
        {turn(1, "next", t("next-step"))}
        <span>{`${index + 1}/${pages.length}`}</span>
        {turn(-1, "back", t("previous-step"))}
      </div>
    ),
  };
}
