import { otherSeat, range, type View, type ViewCell } from "@games/core";
import { letter } from "../squares.js";
import type { NimPosition } from "./position.js";

const OBJECT: ViewCell = {
  text: "o",
  symbol: "●",
  tone: "cyan",
  piece: { kind: "disc", colour: "yellow" },
};

export function viewOf(position: NimPosition): View {
  const { heaps, rows } = position;
  const objects = range(rows).map((row) =>
    heaps.map((_, heap): ViewCell =>
      position.countFromTop(heap, row) > 0 ? OBJECT : { text: "" },
    ),
  );
  const counts = heaps.map((size, heap): ViewCell => ({
    text: `${size}`,
    highlight: heap === position.lastHeap ? "last" : undefined,
  }));
  return {
    grids: [
      {
        columnLabels: range(heaps.length).map(letter),
        rowLabels: [...objects.map(() => ""), "left"],
        cells: [...objects, counts],
        board: "heaps",
      },
    ],
    status: position.over
      ? `Player ${otherSeat(position.mover)} took the last`
      : `the last to take ${position.misere ? "loses" : "wins"}`,
    rulesInForce: [`Whoever takes the last object ${position.misere ? "loses" : "wins"}.`],
  };
}
