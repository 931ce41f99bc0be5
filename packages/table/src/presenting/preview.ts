/** Boards to show in a list of games. */
import { Match, type AnyDefinition, type Level } from "@games/core";
import { onlyHuman, usualOpponent } from "../playing/players.js";
import { snapshotOf, type Snapshot } from "../playing/snapshot.js";
import { sceneOf } from "./scene.js";

/** Enough moves that a board shows what the game is about. */
const SAMPLE_MOVES = 30;
const SAMPLE_SEED = 7;

/** A saved game's scene. If one person played, it is their view, or else what both players know. */
export function previewOf(match: Match): Snapshot {
  const you = onlyHuman(match.record);
  return sceneOf({ ...snapshotOf(match, you), you });
}

/**
 * A sample picture of a game: one board, after some moves. A game whose pieces start in rows, such
 * as chess, is shown at its start.
 */
export function sampleOf(definition: AnyDefinition): Snapshot {
  const match = Match.start(definition, { seed: SAMPLE_SEED, players: ["human", "easy"] });
  const hasRows = match.view().grids.some(({ facing }) => facing !== undefined);
  while (!hasRows && !match.outcome && match.moveCount < SAMPLE_MOVES) {
    match.play(match.decide(usualOpponent(definition) as Level).move);
  }
  if (match.outcome) {
    const halfway = Math.floor(match.moveCount / 2);
    while (match.moveCount > halfway) match.undo();
  }
  const scene = previewOf(match);
  const grids = scene.view.grids
    .slice(0, 1)
    .map((grid) => ({ ...grid, title: undefined, caption: [], ships: undefined }));
  return { ...scene, view: { ...scene.view, grids }, log: [] };
}

/**
 * What the site's first page shows of a game, as plain data: its name, and a board or some cards.
 */
export function cardOf(definition: AnyDefinition): object {
  const { grids, cards } = sampleOf(definition).view;
  // For a card game, one row of cards is enough for the picture.
  return {
    id: definition.id,
    title: definition.title,
    grid: grids[0],
    cards: cards?.[1] ?? cards?.[0],
  };
}
