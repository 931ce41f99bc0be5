import { describeResult, Match, type Decision } from "@games/core";
import { connectFour } from "@games/grid";
import { CommandInterpreter } from "@games/monsters";

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

const match = Match.start(connectFour, { seed: Date.now(), players: ["human", "best"] });
const solver = new Worker(new URL("solver-worker.js", import.meta.url), { type: "module" });

function drop(column: string): void {
  const parsed = match.parse(column);
  if ("reason" in parsed || match.game.currentPlayer() !== 1) return;
  for (const move of parsed.moves) match.play(move);
  if (!match.game.gameOver()) solver.postMessage(match.record);
  draw("The solver is thinking.");
}

function draw(status: string): void {
  const [grid] = match.view().grids;
  const columns = (grid?.columnLabels ?? []).map((label, column) => {
    const button = Object.assign(document.createElement("button"), {
      ariaLabel: `Column ${label}`,
    });
    button.addEventListener("click", () => {
      drop(label);
    });
    for (const { text, tone = "", highlight = "" } of grid?.cells.flatMap(
      (row) => row[column] ?? [],
    ) ?? []) {
      button.append(
        Object.assign(document.createElement("span"), {
          textContent: text === "." ? "\u00a0" : text,
          className: `${tone} ${highlight}`,
        }),
      );
    }
    return button;
  });
  element("board").replaceChildren(...columns);
  element("status").textContent = match.game.gameOver() ? describeResult(match.game) : status;
}

function replay(script: string): string {
  const interpreter = new CommandInterpreter();
  const lines: string[] = [];
  for (const [at, line] of script.split("\n").entries()) {
    const { output, error, exit } = interpreter.execute(line);
    if (exit) break;
    if (output !== undefined) lines.push(output);
    if (error !== undefined) lines.push(`line ${at + 1}: ${error}`);
  }
  return lines.join("\n");
}

solver.addEventListener("message", ({ data }: MessageEvent<Decision>) => {
  match.play(data.move);
  draw(
    `Your move.${data.proven ? ` The solver has proven a ${data.proven.outcome} for itself.` : ""}`,
  );
});
element("restart").addEventListener("click", () => {
  location.reload();
});
draw("Your move.");

const script = element("script") as HTMLTextAreaElement;
const showOutput = (): void => {
  element("output").textContent = replay(script.value);
};
script.addEventListener("input", showOutput);
showOutput();
