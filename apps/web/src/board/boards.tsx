/** What a game is played on: its grids, or else its cards or its fight. */
import type { ViewGrid } from "@games/core";
import { personalise, type Snapshot } from "@games/table";
import type { JSX } from "preact";
import type { BoardInput } from "./board-input.js";
import { Cards } from "./cards.js";
import { Fight } from "./fight.js";
import { Fleet } from "./fleet.js";
import { viewBoxOf } from "./grid.js";
import { LiveGrid } from "./live-grid.js";

/** On a phone the grids are stacked, with the one that is being played on first. */
function mainGridOf({ view, viewer }: Snapshot): ViewGrid | undefined {
  const isPlacing = (grid: ViewGrid): boolean =>
    grid.ships?.some(({ state }) => state === "placing" || state === "waiting") ?? false;
  return view.grids.find((grid) => grid.owner === viewer && isPlacing(grid)) ?? view.grids.at(-1);
}

export function Boards({ scene, input }: { scene: Snapshot; input: BoardInput }): JSX.Element {
  const { grids, cards, fight, legend } = scene.view;
  if (fight) return <Fight scene={scene} blows={fight} />;
  if (cards) return <Cards scene={scene} rows={cards} input={input} />;
  const main = mainGridOf(scene);
  return (
    <div class={`boards count-${grids.length}`}>
      {grids.map((grid, index) => {
        const { width, height } = viewBoxOf(grid);
        const title = grid.title === undefined ? undefined : personalise(scene, grid.title);
        const isInPlay = scene.turn?.gestures.some(({ path }) => path[0]?.grid === index) ?? false;
        return (
          <section
            key={index}
            class={grid === main ? "main-board" : ""}
            style={{ "--ratio": width / height, "--columns": grid.columnLabels.length }}
          >
            {title !== undefined && <h2>{title}</h2>}
            <LiveGrid
              grid={grid}
              index={index}
              label={title ?? "The board"}
              isInPlay={isInPlay}
              input={input}
            />
            {grid.ships ? (
              <Fleet ships={grid.ships} />
            ) : (
              grid.caption?.map((line) => <p key={line}>{line}</p>)
            )}
          </section>
        );
      })}
      {legend !== undefined && grids.some(({ board }) => !board) && (
        <p class="legend">{personalise(scene, legend)}</p>
      )}
    </div>
  );
}
