/** The frame round every page, and which page an address is. */
import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { HomePage } from "./pages/home.js";
import { JoinPage } from "./pages/join.js";
import { NewGamePage } from "./pages/new-game.js";
import { PlayPage } from "./pages/play.js";
import { PracticePage } from "./pages/practice.js";
import { SavedReviewPage } from "./pages/review.js";
import { ErrorPanel } from "./parts/error-panel.js";
import { Loaded } from "./parts/loaded.js";
import { ThemeSwitch } from "./parts/theme-switch.js";
import { isFromOwnGame } from "./ports/site-games.js";

export const loadJudgePage = (): Promise<typeof import("./pages/judge.js")> =>
  import("./pages/judge.js");

function pageAt(hash: string): JSX.Element {
  // A link that was cut short still gets the page that says so.
  if (hash.startsWith("#j")) return <JoinPage />;
  const [, page, name = "", opponent] = hash.split("/");
  if (page === "new") return <NewGamePage game={name} opponent={opponent} />;
  if (page === "play") return <PlayPage id={name} />;
  if (page === "review") return <SavedReviewPage id={name} />;
  if (page === "practice") return <PracticePage game={name} />;
  if (page === "judge") {
    return <Loaded load={loadJudgePage}>{({ JudgePage }) => <JudgePage />}</Loaded>;
  }
  return <HomePage />;
}

function Page({ hash }: { hash: string }): JSX.Element {
  const [error] = useErrorBoundary() as [unknown, unknown];
  const [ownGamesError, setOwnGamesError] = useState<Error>();
  // A game of one's own can throw while it handles a click, which no error boundary sees.
  useEffect(() => {
    const notice = ({ error: thrown }: ErrorEvent): void => {
      if (isFromOwnGame(thrown)) setOwnGamesError(thrown);
    };
    addEventListener("error", notice);
    return () => {
      removeEventListener("error", notice);
    };
  }, []);
  const failure = error ?? ownGamesError;
  return failure ? <ErrorPanel error={failure} /> : pageAt(hash);
}

export function App(): JSX.Element {
  // The count is the page's key, so every change of address makes a new page.
  const [visit, setVisit] = useState({ hash: location.hash, count: 0 });
  useEffect(() => {
    const follow = (): void => {
      setVisit(({ count }) => ({ hash: location.hash, count: count + 1 }));
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    return () => {
      removeEventListener("hashchange", follow);
    };
  }, []);
  return (
    <>
      <header class="site-header">
        <a class="brand" href="#/">
          <img src="icon.svg" alt="" width="28" height="28" />
          Games
        </a>
        <nav aria-label="Site">
          <a href="#/practice">Practice</a>
          <a href="#/judge">Judge</a>
          <ThemeSwitch />
        </nav>
      </header>
      <main>
        <Page key={visit.count} hash={visit.hash} />
      </main>
    </>
  );
}
