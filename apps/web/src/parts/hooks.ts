import { useEffect, useReducer } from "preact/hooks";

/**
 * A function that draws the component again, for state that lives outside Preact, as a table's
 * does.
 */
export function useRedraw(): () => void {
  const [, nextFrame] = useReducer((frames: number) => frames + 1, 0);
  return nextFrame as () => void;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title === "" ? "Games" : `${title} - Games`;
  }, [title]);
}
