import type { JSX } from "preact";
import { Face } from "../board/face.js";
import { Grid } from "../board/grid.js";
import { GAME_CARDS } from "../game-cards.js";
import { useTitle } from "../parts/hooks.js";
import { SavedGames } from "./saved-games.js";

export function HomePage(): JSX.Element {
  useTitle("");
  return (
    <>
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
                {cards ? (
                  cards.map(({ name }) => <Face key={name} name={name} />)
                ) : (
                  <Grid grid={grid} />
                )}
              </span>
              {title}
            </a>
          </li>
        ))}
      </ul>
      <SavedGames />
      <section class="more">
        <div class="panel">
          <h2>A friend far away</h2>
          <p>
            Run <code>games host chess</code>, or any other game, in a terminal. Your friend needs
            only the link that it prints.
          </p>
        </div>
        <div class="panel">
          <h2>For students</h2>
          <p>
            <a href="#/judge">Replay a script</a> of the monsters exam or the board-game lab, and
            get the judge's exact output.
          </p>
        </div>
      </section>
    </>
  );
}
