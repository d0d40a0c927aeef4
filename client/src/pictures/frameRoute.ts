// Moving the frame has an address of its own, so that Back gives it up.
import { navigate, route } from "../platform/router";
import { PICTURE_PATH } from "./openPicture";

const HASH = "#frame";

export const isFraming = () => route.value.hash === HASH;

export const openFrame = () => navigate(PICTURE_PATH + HASH);

export function closeFrame(): void {
  if (!isFraming()) return;
  if (route.peek().canGoBack) history.back();
  else navigate(PICTURE_PATH, true);
}
