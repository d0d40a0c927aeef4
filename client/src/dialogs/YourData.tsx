import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  backupText,
  contentsOf,
  type Records,
  readBackup,
  restore,
  storedRecords,
} from "../storage/backup";
import { discardSetAside, textsSetAside } from "../storage/disk";
import { Button } from "../ui/Button";
import { download, FileButton } from "../ui/files";
import { words } from "../words/data";

function saveJson(name: string, text: string): void {
  download(
    `fairmines-${name}-${new Date().toISOString().slice(0, 10)}.json`,
    text,
    "application/json",
  );
}

export function YourData() {
  const [state, setState] = useState<{ offered?: Records; fault?: string }>({});
  const { offered, fault } = state;
  const outcome = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (state.offered || state.fault) outcome.current?.scrollIntoView({ block: "nearest" });
  }, [state]);

  const check = (file: File) =>
    readBackup(file).then(
      (records) => setState({ offered: records }),
      (error: Error) => setState({ fault: error.message }),
    );
  const replace = (records: Records) => {
    try {
      restore(records);
      location.reload();
    } catch {
      setState({ fault: words.cannotWrite });
    }
  };
  return (
    <>
      <h3>{words.title}</h3>
      <p class="quiet">{words.intro}</p>
      <div class="actions">
        <Button onClick={() => saveJson("backup", backupText())}>{words.backUp}</Button>
        <FileButton onFile={check}>{words.restore}</FileButton>
      </div>
      <div ref={outcome} role="alert">
        {fault && (
          <p class="error">
            {fault} {words.nothingChanged}
          </p>
        )}
        {offered && (
          <>
            <p>{words.willReplace(contentsOf(storedRecords()), contentsOf(offered))}</p>
            <div class="actions">
              <Button kind="primary" onClick={() => replace(offered)}>
                {words.replace}
              </Button>
              <Button onClick={() => setState({})}>{words.cancel}</Button>
            </div>
          </>
        )}
      </div>
      <SetAside />
    </>
  );
}

function SetAside() {
  const [texts, setTexts] = useState(textsSetAside);
  const count = Object.keys(texts).length;
  if (!count) return null;
  const discard = () => {
    discardSetAside();
    setTexts({});
  };
  return (
    <>
      <p>{words.setAside(count)}</p>
      <div class="actions">
        <Button onClick={() => saveJson("damaged", JSON.stringify(texts))}>
          {words.saveAside}
        </Button>
        <Button onClick={discard}>{words.discardAside}</Button>
      </div>
    </>
  );
}
