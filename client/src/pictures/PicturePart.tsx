import type { Box } from "../platform/api/pictures";
import { t } from "../platform/words/words";
import { type Picture, placeIn, wholeOf } from "./picture";

/** Lays the picture so that its `box` fills the parent. The rest of the picture sticks out. */
export function PicturePart({ picture, box }: { picture: Picture; box: Box }) {
  return (
    <img
      class="picture-part"
      src={picture.url}
      alt={t("picture-yours")}
      draggable={false}
      style={placeIn(box, wholeOf(picture))}
    />
  );
}
