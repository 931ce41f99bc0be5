import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Face } from "../board/face.js";
import { Grid } from "../board/grid.js";
import { useTitle } from "../parts/hooks.js";
import { GAME_CARDS } from "../ports/site-games.js";
import { NextSteps } from "./next-steps.js";
import { SavedGames } from "./saved-games.js";

/**
 * Whether this site's server hosts a game. A visitor whose link was cut short lands on this page.
 */
async function isHosting(): Promise<boolean> {
  const response = await fetch("site.json");
  const site = (await response.json()) as { isHosting?: boolean };
  return site.isHosting === true;
}

export function HomePage(): JSX.Element {
  const [needsLink, setNeedsLink] = useState(false);
  useTitle("");
  useEffect(() => {
    isHosting().then(setNeedsLink, () => undefined);
  }, []);
  return (
    <>
      {needsLink && (
        <p class="panel banner" role="status">
          A friend is hosting a game here. To join it, you need their whole link, which ends in
          #join= and 32 letters and digits. Ask them to send it again.
        </p>
      )}
      <section class="hero">
        <h1>Classic games, and opponents worth beating</h1>
        <p>
          Play the computer at any level, or a friend at your side. Then see where the game was won.
        </p>
      </section>
      <ul class="game-cards">
        {GAME_CARDS.map(({ id, title, grid, cards }) => (
          <li key={id}>
            <a href={`#/new/${id}`}>
              <span class="thumbnail" aria-hidden="true">
                {cards?.map(({ name }) => (
                  <Face key={name} name={name} />
                ))}
                {!cards && grid && <Grid grid={grid} />}
              </span>
              {title}
            </a>
          </li>
        ))}
      </ul>
      <SavedGames />
      <NextSteps />
      <section class="more">
        <div class="panel">
          <h2>A friend far away</h2>
          <p>
            With the program installed, <code>games host</code> and a game's name give you a link.
            Your friend needs only that link.
          </p>
        </div>
        <div class="panel">
          <h2>For students</h2>
          <p>
            <a href="#/judge">Replay a script</a> of one of the three course exercises, and get the
            judge's exact output.
          </p>
        </div>
      </section>
    </>
  );
}
