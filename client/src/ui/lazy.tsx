import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { words } from "../words/common";

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | null>(null);
  let requested = false;
  const fetchCode = async () => {
    requested = true;
    loaded.value = await load().catch(() => NotLoaded);
  };
  return (props) => {
    if (!requested) void fetchCode();
    const Component = loaded.value;
    return Component && <Component {...props} />;
  };
}

/** Browsers remember a failed import, and a new release drops old files: only a reload helps. */
function NotLoaded() {
  return (
    <p class="not-loaded" role="alert">
      {words.notLoaded}{" "}
      <button type="button" class="link" onClick={() => location.reload()}>
        {words.reload}
      </button>
    </p>
  );
}
