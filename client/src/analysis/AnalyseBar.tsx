import { ZoomButtons } from "../board/ZoomButtons";
import { sizeText } from "../files/positionText";
import { t } from "../platform/words/words";
import { arrangement } from "../ui/arrangement";
import { BackButton } from "../ui/BackButton";
import { Button } from "../ui/Button";
import { showDialog } from "../ui/dialogs";
import { Icon, Mine } from "../ui/icons";
import type { Editor } from "./editing";
import { Menu } from "./Menu";
import { SizeDialog } from "./SizeDialog";

export function AnalyseBar({ editor }: { editor: Editor }) {
  const position = editor.position.value;
  const { grid, mineCount } = position;
  return (
    <>
      <BackButton />
      <div class="heading">
        <h1 class="visually-hidden">{t("title-analyse")}</h1>
        <Button kind="plain" onClick={() => showDialog(<SizeDialog editor={editor} />)}>
          <span class="visually-hidden">
            {t("analyse-size")}: {sizeText(position)}
          </span>
          <span class="size" aria-hidden="true">
            {grid[0]?.length}×{grid.length} <Mine />
            {mineCount ?? "?"}
          </span>
          <Icon name="down" />
        </Button>
      </div>
      {arrangement.value !== "desk" && <ZoomButtons />}
      <Button
        kind="plain"
        icon="undo"
        label={t("analyse-undo")}
        disabled={!editor.canUndo.value}
        onClick={() => editor.undo()}
      />
      <Button
        kind="plain"
        icon="more"
        label={t("more")}
        onClick={() => showDialog(<Menu editor={editor} />)}
      />
    </>
  );
}
