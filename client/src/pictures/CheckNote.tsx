import type { Cell } from "../engine/types";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { Note } from "../ui/Note";
import type { Mending } from "./Mending";

interface CheckNoteProps {
  mending: Mending;
  /** Null if the reading is possible. Otherwise the numbers at fault, and with none the total is. */
  clash: Cell[] | null;
}

function Words({ text, links = [] }: { text: string; links?: [string, () => void][] }) {
  return (
    <Note>
      {text}
      <span class="picture-links">
        {links.map(([name, act]) => (
          <Button key={name} kind="link" once onClick={act}>
            {name}
          </Button>
        ))}
      </span>
    </Note>
  );
}

/** What the player should do next about the reading. */
export function CheckNote({ mending, clash }: CheckNoteProps) {
  const { doubtful, sure } = mending.draft.value;
  const [selected, lookalikes] = [mending.selected.value, mending.lookalikes.value];
  const dismiss = () => mending.select(null);
  const [first, second] = selected;
  if (first) {
    const text = second
      ? t("picture-which-several", { count: selected.length })
      : t("picture-which", { row: first.y + 1, column: first.x + 1 });
    return <Words text={text} links={[[t("picture-leave"), dismiss]]} />;
  }
  if (lookalikes.length) {
    return (
      <Words
        text={t("picture-lookalikes", { count: lookalikes.length })}
        links={[
          [t("picture-mend-all"), () => mending.mendLookalikes()],
          [t("picture-leave"), dismiss],
        ]}
      />
    );
  }
  if (clash?.length) return <Words text={t("picture-clash")} />;
  if (clash) return <Words text={t("picture-total-clash")} />;
  if (doubtful.length) {
    const text = t("picture-doubtful", { count: doubtful.length });
    return <Words text={text} links={[[t("picture-check"), () => mending.selectDoubtful()]]} />;
  }
  return <Words text={t(sure ? "picture-sure" : "picture-unsure")} />;
}
