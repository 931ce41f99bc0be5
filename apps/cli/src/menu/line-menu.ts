import { reasonOf } from "@games/core/text";
import { say } from "../io/output.js";
import type { Prompter } from "../io/prompter.js";
import type { Table } from "../play/table.js";
import { wordOf } from "@games/table";
import type { Entry } from "./entries.js";
import { Form, type Field } from "./form.js";

/** False when the person leaves. A choice is its number or the start of its name; nothing, or "-" in a pipe, keeps the default. */
async function fill(field: Field, prompter: Prompter): Promise<boolean> {
  const { label, choices, help } = field;
  choices?.forEach((choice, at) => {
    say(`  ${at + 1}. ${choice}`);
  });
  while (true) {
    const typed = (await prompter.ask(`${label} (${help}) [${field.value}]: `))?.trim() ?? "quit";
    if (wordOf(typed) === "quit") return false;
    if (typed === "" || typed === "-") return true;
    const answer = choices
      ? (choices[Number(typed) - 1] ??
        choices.find((choice) => choice.toLowerCase().startsWith(typed.toLowerCase())))
      : typed;
    if (answer !== undefined) {
      field.value = answer;
      return true;
    }
    say("That is none of them. Type a number, or quit.");
  }
}

async function fillForm(form: Form, prompter: Prompter): Promise<Table | undefined> {
  const more: Field = {
    label: "Options",
    choices: ["no", "yes"],
    help: "change them?",
    value: "no",
  };
  for (const field of [form.opponent, form.starter, ...(form.options.length > 0 ? [more] : [])]) {
    if (!(await fill(field, prompter))) return undefined;
  }
  while (true) {
    for (const field of more.value === "yes" ? form.options : [])
      if (!(await fill(field, prompter))) return undefined;
    try {
      return form.start();
    } catch (error) {
      if (more.value !== "yes") throw error;
      say(`That makes no game: ${reasonOf(error)}.`);
    }
  }
}

export async function chooseByLines(
  entries: readonly Entry[],
  prompter: Prompter,
): Promise<Table | undefined> {
  const choices = entries.map(({ label }) => label);
  const field: Field = {
    label: "Game",
    choices,
    help: "a number, or quit",
    value: choices[0] ?? "",
  };
  if (!(await fill(field, prompter))) return undefined;
  const next = entries[choices.indexOf(field.value)]?.next;
  return next instanceof Form ? fillForm(next, prompter) : next;
}
