import { Match } from "@games/core";

/** Reading and writing one game's files. */
export function filesOf(definition) {
  const read = (text, index = 1) => definition.fileFormat.read(text, index);
  const recordOf = (text, index) => read(text, index).record;
  const open = (text, index) => Match.resume(definition, recordOf(text, index));
  return {
    read,
    recordOf,
    open,
    movesOf: (text, index) =>
      open(text, index)
        .log()
        .map((move) => move.text)
        .join(" "),
    write: (match) => definition.exportGame(match.game, ["Ann", "Bob"], match.record),
  };
}
