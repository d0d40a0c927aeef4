import { Link } from "../platform/router";
import { t } from "../platform/words/words";

/** A whole screen that says why there is nothing to show, and leads back to the game. */
export function Obstacle({ title, text }: { title: string; text: string }) {
  return (
    <div class="obstacle">
      <h1>{title}</h1>
      <p role="alert">{text}</p>
      <Link href="/" class="button primary">
        {t("play-today")}
      </Link>
    </div>
  );
}

export const NotFound = () => <Obstacle title={t("not-found-title")} text={t("not-found-text")} />;
