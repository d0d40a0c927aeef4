import { useEffect } from "preact/hooks";
import { Link } from "../platform/router";
import { inTurn } from "../platform/words/sentences";
import { t } from "../platform/words/words";
import { BoardLayout } from "../ui/BoardLayout";
import { FileButton } from "../ui/files";
import { useWhile } from "../ui/hooks";
import { Note } from "../ui/Note";
import { CheckView } from "./CheckView";
import { FrameView } from "./FrameView";
import { isFraming } from "./frameRoute";
import { keptDraft, keptPicture } from "./kept";
import { openPicture } from "./openPicture";
import { PictureBar } from "./PictureBar";
import { PictureReader, type Wait } from "./PictureReader";
import type { Picture } from "./picture";
import "./picture.css";

const TypeItIn = () => (
  <Link href="/analyse" class="button">
    {t("picture-type-it")}
  </Link>
);

function Invitation({ fault }: { fault: string | null }) {
  return (
    <div class="obstacle">
      <h1>{t("picture-title")}</h1>
      <p role={fault ? "alert" : undefined}>{fault ?? t("picture-about")}</p>
      <FileButton kind="primary" icon="picture" accept="image/*" onFile={openPicture}>
        {t("picture-choose")}
      </FileButton>
      <TypeItIn />
      <p class="quiet">{inTurn(t("picture-paste"), t("picture-privacy"))}</p>
    </div>
  );
}

function Waiting({ picture, wait }: { picture: Picture | null; wait: Wait }) {
  return (
    <BoardLayout
      class="picture-screen"
      zoomable
      bar={<PictureBar title={t("title-picture")} />}
      board={
        <div class="picture-waiting">
          {picture && <img src={picture.url} alt={t("picture-yours")} />}
        </div>
      }
      note={<Note>{inTurn(t(`picture-wait-${wait}`), t("picture-privacy"))}</Note>}
      actions={<div class="picture-actions">{wait !== "reading" && <TypeItIn />}</div>}
    />
  );
}

export function PictureScreen() {
  const reader = useWhile((leaving) => new PictureReader(leaving), []);
  const [picture, draft, wait] = [keptPicture.value, keptDraft.value, reader.wait.value];
  const isChecking = Boolean(picture && draft && !isFraming());
  // Back has given up a frame, and perhaps one that was being read.
  useEffect(() => {
    if (isChecking) reader.end(null);
  }, [isChecking]);

  if (picture && draft && isChecking) return <CheckView picture={picture} first={draft} />;
  if (picture && (draft || reader.fault.value)) {
    return <FrameView reader={reader} picture={picture} draft={draft} />;
  }
  if (wait) return <Waiting picture={picture} wait={wait} />;
  return <Invitation fault={reader.fault.value} />;
}
