import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { untilAnswered } from "../platform/api/backoff";
import { Outage } from "../platform/api/call";
import { BASE } from "../platform/site";
import { t, withWords } from "../platform/words/words";
import { Button } from "./Button";

/** Whether code failed to load in an outage, and that outage is over. */
const isServerBack = signal(false);

async function awaitServer(): Promise<void> {
  let wasAway = false;
  const knock = async () => {
    const answer = await fetch(`${BASE}/robots.txt`, { cache: "no-store" }).catch(() => null);
    if (!answer?.ok) throw new Outage();
  };
  await untilAnswered(knock, new AbortController().signal, () => {
    wasAway = true;
    isServerBack.value = false;
  });
  // A file that fails while the server answers would fail again after each reload.
  if (wasAway) isServerBack.value = true;
}

/** Code that is fetched, with its words, when it is first asked for. Null until it has come. */
export function onDemand<Code>(load: () => Promise<Code>, failed: Code): () => Code | null {
  const loaded = signal<Code | null>(null);
  let requested = false;
  const fetchCode = async () => {
    requested = true;
    loaded.value = await withWords(load()).catch(() => {
      void awaitServer();
      return failed;
    });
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
  const canReload = isServerBack.value;
  useEffect(() => {
    if (canReload) location.reload();
  }, [canReload]);
  return (
    <p class="not-loaded" role="alert">
      {t("not-loaded")}{" "}
      <Button kind="link" onClick={() => location.reload()}>
        {t("reload")}
      </Button>
    </p>
  );
}
