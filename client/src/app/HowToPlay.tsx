import { Link } from "../platform/router";
import { t } from "../platform/words/words";
import { rules } from "../training/rules";
import { Dialog } from "../ui/Dialog";

export function HowToPlay() {
  return (
    <Dialog title={t("how-to-play")}>
      {rules().map(([title, text]) => (
        <section key={title}>
          <h3>{title}</h3>
          <p>{text}</p>
        </section>
      ))}
      <Link href="/learn" class="button">
        {t("to-lessons")}
      </Link>
    </Dialog>
  );
}
