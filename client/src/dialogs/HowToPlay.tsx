import { Dialog } from "../ui/Dialog";
import { Link } from "../ui/router";
import { words } from "../words/dialogs";
import { rules } from "../words/rules";

export function HowToPlay() {
  return (
    <Dialog title={words.howToPlay}>
      {rules.map(([title, text]) => (
        <section key={title}>
          <h3>{title}</h3>
          <p>{text}</p>
        </section>
      ))}
      <Link href="/learn" class="button">
        {words.toLessons}
      </Link>
    </Dialog>
  );
}
