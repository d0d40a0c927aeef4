import type { ComponentChildren } from "preact";
import { t } from "../platform/words/words";
import { BackButton } from "../ui/BackButton";
import { FileButton } from "../ui/files";
import { openPicture } from "./openPicture";

/** `children` are the view's own buttons. */
export function PictureBar({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <>
      <BackButton />
      <h1 class="heading picture-title">{title}</h1>
      {children}
      <FileButton
        kind="plain"
        icon="picture"
        label={t("picture-another")}
        accept="image/*"
        onFile={openPicture}
      />
    </>
  );
}
