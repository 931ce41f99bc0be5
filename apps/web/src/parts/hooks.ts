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

/** Sets the page's title. The link that led here is gone, so the page's heading takes the focus. */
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

/**
 * Follows a value with a delay. After a change, it still returns the old value for `ms`
 * milliseconds.
 */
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
