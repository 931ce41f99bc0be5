import { StateGame } from "../state-game.js";
import { OthelloPosition } from "./position.js";

/** Othello. A move is a cell such as `d3`, or `pass` when there is no other. Black is player 1. */
export class OthelloGame extends StateGame<OthelloPosition> {
  constructor() {
    super(new OthelloPosition());
  }
}
