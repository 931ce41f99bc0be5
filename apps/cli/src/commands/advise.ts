import { createRandom, drawView, type Advisor, type ChosenOptions } from "@games/core";
import { quote } from "@games/core/text";
import { loadGame } from "../catalog.js";
import { say, write } from "../io/output.js";
import { withPrompter, type Prompter } from "../io/prompter.js";
import { runFullScreen } from "../menu/run.js";
import { AdvisorScreen } from "../screen/advisor-screen.js";
import { hasFullScreen, type DisplayFlags } from "../terminal/capabilities.js";

function show(advisor: Advisor): void {
  const view = advisor.view();
  write(`\n${drawView(view)}${view.status}\n`);
}

function undo(advisor: Advisor): void {
  if (advisor.undo()) show(advisor);
  else say("There is nothing to take back.");
}

function report(advisor: Advisor, line: string): void {
  const refusal = advisor.report(line);
  if (refusal === undefined) show(advisor);
  else say(`Cannot take ${quote(line)}: ${refusal}.`);
}

async function adviseByLines(advisor: Advisor, prompter: Prompter): Promise<void> {
  const help = `${advisor.help}\nundo takes an answer back, and quit leaves.`;
  say(help);
  show(advisor);
  while (!advisor.isDone()) {
    const line = (await prompter.ask("> "))?.trim() ?? "quit";
    const word = line.toLowerCase();
    if (word === "quit") return;
    if (word === "help" || word === "?") say(help);
    else if (word === "undo") undo(advisor);
    else if (word !== "") report(advisor, line);
  }
}

export async function advise(
  game: string,
  choices: ChosenOptions,
  flags: DisplayFlags & { seed?: number },
): Promise<void> {
  const { seed = 0 } = flags;
  const definition = await loadGame(game);
  if (!definition.createAdvisor) throw new Error(`${definition.title} has no advisor`);
  const options = definition.setUp?.(choices, createRandom(seed)) ?? {};
  const advisor = definition.createAdvisor(options);
  if (!hasFullScreen(flags)) return withPrompter((prompter) => adviseByLines(advisor, prompter));
  await runFullScreen(flags, ({ screens }) => {
    screens.open(new AdvisorScreen(`${definition.title} advisor`, advisor, screens));
  });
}
