/** What a game is played on, with each player on their own side of it. */
import { otherSeat, type ViewGrid } from "@games/core";
import type { Snapshot } from "@games/table";
import { keyToOdds, nearSeat, personalise } from "@games/table/internal";
import type { JSX } from "preact";
import { classNames } from "../parts/class-names.js";
import { useLagging } from "../parts/hooks.js";
import type { BoardInput } from "./board-input.js";
import { Cards } from "./cards.js";
import { Fleet } from "./fleet.js";
import { viewBoxOf } from "./grid.js";
import { LiveGrid } from "./live-grid.js";
import { Player } from "./players.js";

/** How long a phone keeps one's own sea large after the last ship, so that it is seen to land. */
const LANDING_MS = 900;

interface BoardsProps {
  readonly scene: Snapshot;
  readonly input: BoardInput;
}

/**
 * On a phone, only one grid is large. This is its index: the grid that is being played on, or was
 * last.
 */
function mainGridOf({ view, viewer, turn, log }: Snapshot): number {
  const inPlay = turn?.gestures[0]?.path[0]?.grid;
  const lastOwn = log.findLast(({ seat }) => seat === viewer);
  const own = view.grids.findIndex(({ owner }) => owner === viewer);
  const isSettingUp = own !== -1 && (lastOwn?.isSecret ?? lastOwn === undefined);
  return inPlay ?? (isSettingUp ? own : view.grids.length - 1);
}

function sizeOf(grid: ViewGrid): Record<string, number> {
  const { width, height } = viewBoxOf(grid);
  return { "--ratio": width / height, "--columns": grid.columnLabels.length };
}

function Grids({ scene, input }: BoardsProps): JSX.Element {
  const { grids, legend } = scene.view;
  const main = useLagging(mainGridOf(scene), LANDING_MS);
  const oddsKey = keyToOdds(scene.view);
  return (
    <div class={`boards count-${grids.length}`}>
      {grids.map((grid, index) => {
        const title = grid.title === undefined ? undefined : personalise(scene, grid.title);
        const isInPlay = scene.turn?.gestures.some(({ path }) => path[0]?.grid === index) ?? false;
        return (
          <section
            key={index}
            class={index === main ? "main-board" : "other-board"}
            style={sizeOf(grid)}
          >
            {grid.owner && <Player scene={scene} seat={grid.owner} title={title} />}
            {!grid.owner && title !== undefined && <h2>{title}</h2>}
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
      {oddsKey !== undefined && <p class="legend">{oddsKey}</p>}
      {legend !== undefined && grids.some(({ board }) => !board) && (
        <p class="legend">{personalise(scene, legend)}</p>
      )}
    </div>
  );
}

export function Boards({ scene, input }: BoardsProps): JSX.Element {
  const { grids, cards } = scene.view;
  const near = nearSeat(scene);
  const hasOwners = grids.some(({ owner }) => owner !== undefined);
  const [only] = grids.length === 1 && !cards ? grids : [];
  return (
    <div
      class={classNames("stage", only && "one-board", cards && "card-table")}
      style={only && sizeOf(only)}
    >
      {!hasOwners && <Player scene={scene} seat={otherSeat(near)} />}
      {cards ? (
        <Cards scene={scene} rows={cards} input={input} />
      ) : (
        <Grids scene={scene} input={input} />
      )}
      {!hasOwners && <Player scene={scene} seat={near} />}
    </div>
  );
}
