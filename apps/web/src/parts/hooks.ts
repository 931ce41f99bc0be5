import { useEffect, useReducer } from "preact/hooks";

/** For state that lives in an object of the table's, which says when it has changed. */
export function useRedraw(): () => void {
  const [, count] = useReducer((frames: number) => frames + 1, 0);
  return count as () => void;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title === "" ? "Games" : `${title} - Games`;
  }, [title]);
}
