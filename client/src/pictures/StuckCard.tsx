import { t } from "../platform/words/words";
import { useFilePicker } from "../ui/files";
import { Icon } from "../ui/icons";
import { openPicture } from "./openPicture";
import "./card.css";

/** Opens the photo picker, to ask about a screenshot. */
export function StuckCard() {
  const { input, pick } = useFilePicker(openPicture, "image/*");
  return (
    <>
      <button type="button" class="stuck-card" onClick={pick}>
        <Icon name="picture" />
        <b>{t("picture-title")}</b>
        <span>{t("picture-about")}</span>
        <small>{t("picture-privacy")}</small>
      </button>
      {input}
    </>
  );
}
