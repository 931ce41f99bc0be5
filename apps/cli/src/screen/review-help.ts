export const reviewHelp = (scoreKey = ""): string[] => [
  "The computer judges the moves one by one, while you look. ?! marks an inaccuracy, ? a mistake and ?? a blunder. After each, the better move is marked on the board.",
  "",
  `Each move that can be made has its score beside it: W3 wins in 3 and L2 loses in 2, = is a draw, and a number is the game's own score or else the computer's guess, from -100 to +100. ${scoreKey}`,
  "",
  "  Left, Right   step through the game, or take back a move that you tried",
  "  Up, Down      go to the previous or the next mistake",
  "  Home, End     go to the start or the end",
  "  Tab           show the line that punishes a mistake; Left and Right step through it",
  "  !             try a mistake again, with the answer hidden",
  "  >             play on from here against the computer",
  "  =             show or hide each move's score",
  "  flip          turn the board round",
  "",
  "To try another move, type it or make it with the mouse. A click on the list or the graph goes to that move.",
];

export const ALL_MOVES_HEADING = "Every move here, the best first:";
