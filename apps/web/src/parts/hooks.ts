import { useEffect, useLayoutEffect, useReducer, useState } from "preact/hooks";

/**
 * A function that draws the component again, for state that lives outside Preact, as a table's
 * does.
 */
export function useRedraw(): () => void {
  const [, nextFrame] = useReducer((frames: number) => frames + 1, 0);
  return nextFrame as () => void;
}

let hasShownPage = false;

/** Names the page. The link that led here is gone, so its heading takes the focus. */
export function useTitle(title: string): void {
  useLayoutEffect(() => {
    const isFirstPage = !hasShownPage;
    hasShownPage = true;
    document.title = title === "" ? "Games" : `${title} - Games`;
    const heading = document.querySelector<HTMLElement>("main h1");
    if (isFirstPage || !heading || document.activeElement !== document.body) return;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }, [title]);
}

/** The value as it was until it last changed, for so many milliseconds. */
export function useLagging<T>(value: T, ms: number): T {
  const [lagging, setLagging] = useState(value);
  useEffect(() => {
    const timer = setTimeout(setLagging, ms, value);
    return () => {
      clearTimeout(timer);
    };
  }, [value]);
  return lagging;
}
