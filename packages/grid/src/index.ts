export { connectFour } from "./connect-four/definition.js";
export { ConnectFourGame } from "./connect-four/game.js";
export { ConnectFourSolver, type SolverOptions } from "./connect-four/solver.js";
export { GameDriver } from "./driver.js";
export { ticTacToe } from "./tic-tac-toe/definition.js";
export { TicTacToeGame } from "./tic-tac-toe/game.js";
