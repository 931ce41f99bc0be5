import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ErrorPanel } from "./error-panel.js";

interface LoadedProps<T> {
  /** Called once. */
  readonly load: () => Promise<T>;
  /** Called when the page is left, also if that is before the value came. */
  readonly dispose?: (value: T) => void;
  readonly children: (value: T) => ComponentChildren;
}

/** Shows its children once their value is there, or else why it is not. */
export function Loaded<T>({ load, dispose, children }: LoadedProps<T>): JSX.Element {
  const [state, setState] = useState<{ value: T } | { error: unknown }>();
  useEffect(() => {
    const loading = load();
    loading.then(
      (value) => {
        setState({ value });
      },
      (error: unknown) => {
        setState({ error });
      },
    );
    return () => {
      // A load that failed has nothing to dispose of.
      loading.then(dispose, () => undefined);
    };
  }, []);
  if (!state) return <p class="loading">Loading…</p>;
  return "error" in state ? <ErrorPanel error={state.error} /> : <>{children(state.value)}</>;
}
