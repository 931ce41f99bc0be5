import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { readText, writeText } from "../ports/storage.js";

/** The theme is the system's until this is pressed. */
export function ThemeSwitch(): JSX.Element {
  const [chosen, setChosen] = useState(readText("theme"));
  const isDark = chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  useLayoutEffect(() => {
    if (chosen) document.documentElement.dataset.theme = chosen;
  }, [chosen]);
  const other = isDark ? "light" : "dark";
  const choose = (): void => {
    writeText("theme", other);
    setChosen(other);
  };
  return (
    <button class="quiet" onClick={choose} aria-label={`Use the ${other} theme`}>
      <svg viewBox="0 0 20 20" width="20" height="20" aria-hidden="true">
        <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" stroke-width="2" />
        <path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor" />
      </svg>
    </button>
  );
}
