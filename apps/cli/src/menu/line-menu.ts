import { itemAt } from "@games/core";
import { reasonOf } from "@games/core/text";
import { Form, rate, type Field } from "@games/table";
import { describeRating, wordOf } from "@games/table/internal";
import { say } from "../io/output.js";
import type { Prompter } from "../io/prompter.js";
import type { HostingPlan } from "../play/hosting.js";
import type { PreparedGame } from "../play/prepare.js";
import { readSaves } from "../saves/read.js";
import { startFrom, type Entry } from "./entries.js";

/**
 * Asks one question, and returns undefined if the person quits. An empty answer or "-" gives "",
 * which keeps the default.
 */
async function ask({ label, help, value }: Field, prompter: Prompter): Promise<string | undefined> {
  const typed = (await prompter.ask(`${label} (${help}) [${value}]: `))?.trim() ?? "quit";
  if (wordOf(typed) === "quit") return undefined;
  return typed === "-" ? "" : typed;
}

/** The index of a choice, which is typed as its number or the start of its name. */
async function choose(
  field: Field,
  choices: readonly string[],
  prompter: Prompter,
): Promise<number | undefined> {
  choices.forEach((choice, at) => {
    say(`  ${at + 1}. ${choice}`);
  });
  while (true) {
    const typed = await ask(field, prompter);
    if (typed === undefined) return undefined;
    if (typed === "") return choices.indexOf(field.value);
    const numbered = Number(typed) - 1;
    if (choices[numbered] !== undefined) return numbered;
    const named = choices.findIndex((choice) =>
      choice.toLowerCase().startsWith(typed.toLowerCase()),
    );
    if (named !== -1) return named;
    say("That is none of them. Type a number, or quit.");
  }
}

/** False when the person leaves. */
async function fill(field: Field, prompter: Prompter): Promise<boolean> {
  const { choices } = field;
  const answer = choices ? await choose(field, choices, prompter) : await ask(field, prompter);
  if (answer === undefined) return false;
  const value = typeof answer === "number" ? choices?.[answer] : answer;
  if (value) field.value = value;
  return true;
}

/** False when the person leaves. */
async function fillOptions(form: Form, prompter: Prompter): Promise<boolean> {
  for (const field of form.options) {
    // Ask even for a switch that the rule set turns on, because a script expects every question.
    const inForce = field.choices ? form.inForce(field) : undefined;
    const shown = inForce ?? field.value;
    const asked = { ...field, value: shown };
    if (!(await fill(asked, prompter))) return false;
    if (asked.value !== shown) field.value = asked.value;
  }
  return true;
}

async function fillForm(form: Form, prompter: Prompter): Promise<PreparedGame | undefined> {
  const more: Field = {
    label: "Options",
    choices: ["no", "yes"],
    help: "change them?",
    value: "no",
  };
  const rating = rate(form.definition, readSaves("finished"));
  if (rating) say(describeRating(rating));
  const fields = [form.opponent, form.starter];
  // A script that pipes its answers in does not expect this question, and has --clock.
  if (prompter.interactive) fields.push(form.clock);
  if (form.options.length > 0) fields.push(more);
  for (const field of fields) {
    if (!(await fill(field, prompter))) return undefined;
  }
  while (true) {
    const changesOptions = more.value === "yes";
    if (changesOptions && !(await fillOptions(form, prompter))) return undefined;
    try {
      return startFrom(form);
    } catch (error) {
      if (!changesOptions) throw error;
      say(`That makes no game: ${reasonOf(error)}.`);
    }
  }
}

export async function chooseByLines(
  entries: readonly Entry[],
  prompter: Prompter,
): Promise<PreparedGame | HostingPlan | "practice" | undefined> {
  const choices = entries.map(({ label }) => label);
  const field: Field = {
    label: "Game",
    choices,
    help: "a number, or quit",
    value: itemAt(choices, 0),
  };
  const index = await choose(field, choices, prompter);
  if (index === undefined) return undefined;
  const { next } = itemAt(entries, index);
  if (next === "practice") return next;
  return next instanceof Form ? fillForm(next, prompter) : next();
}
