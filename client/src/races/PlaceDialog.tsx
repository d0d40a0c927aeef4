// A race has one try, so one stray tap on Hint or on the face must not cost the player their place.
import { type Game, isUnderWay } from "../game/game";
import { standingOf } from "../game/standing";
import { t } from "../platform/words/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { closeDialog, closeDialogThen, showDialog } from "../ui/dialogs";

function PlaceDialog({ label, act }: { label: string; act(): void }) {
  return (
    <Dialog title={t("race-place-at-stake")}>
      <p>{t("race-place-rule")}</p>
      <div class="actions">
        <Button kind="primary" onClick={closeDialog}>
          {t("race-keep-racing")}
        </Button>
        <Button once onClick={() => closeDialogThen(act)}>
          {label}
        </Button>
      </div>
    </Dialog>
  );
}

/** Does what the button with this label does, but asks first if that would cost a place in a race. */
export function askIfPlaceIsAtStake(game: Game, label: string, act: () => void): void {
  const isAtStake =
    game.origin.kind === "challenge" && isUnderWay(game) && standingOf(game) === "counts";
  if (isAtStake) showDialog(<PlaceDialog label={label} act={act} />);
  else act();
}
