import { useEffect, useState } from "preact/hooks";

/** Renders the component again whenever `read` gives something new. */
export function useTick<Value>(read: () => Value): Value {
  const [, setSeen] = useState<Value>();
  useEffect(() => {
    const timer = setInterval(() => setSeen(read()), 200);
    return () => clearInterval(timer);
  }, [read]);
  return read();
}
