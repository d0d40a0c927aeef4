import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { t, withWords } from "../platform/words/words";
import { Button } from "./Button";

/** Code that is fetched, with its words, when it is first asked for. Null until it has come. */
export function onDemand<Code>(load: () => Promise<Code>, failed: Code): () => Code | null {
  const loaded = signal<Code | null>(null);
  let requested = false;
  const fetchCode = async () => {
    requested = true;
    loaded.value = await withWords(load()).catch(() => failed);
  };
  return () => {
    if (!requested) void fetchCode();
    return loaded.value;
  };
}

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const code = onDemand(load, NotLoaded);
  return (props) => {
    const Component = code();
    return Component && <Component {...props} />;
  };
}

/** Browsers remember a failed import, and a new release drops old files: only a reload helps. */
export function NotLoaded() {
  return (
    <p class="not-loaded" role="alert">
      {t("not-loaded")}{" "}
      <Button kind="link" onClick={() => location.reload()}>
        {t("reload")}
      </Button>
    </p>
  );
}
