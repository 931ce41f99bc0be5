/** The menu's forms: a new game, an analysis, an advisor, a file and the settings. */
import { homedir } from "node:os";
import { createRandom, Match, type AnyDefinition } from "@games/core";
import { Form, type Field, type Rating } from "@games/table";
import { checkName, describeRating } from "@games/table/internal";
import { freshSeed } from "../io/seed.js";
import { openNamedOrLast } from "../saves/open.js";
import { saveSettings } from "../saves/settings.js";
import { AdvisorScreen } from "../screen/advisor-screen.js";
import type { App } from "./app.js";
import { startFrom } from "./entries.js";
import { FormScreen, type FormSpec } from "./form-screen.js";

function ask({ screens }: App, spec: FormSpec): void {
  screens.open(new FormScreen(spec, screens));
}

export function askForGame(app: App, definition: AnyDefinition, rating?: Rating): void {
  const { screens, launcher, settings } = app;
  const form = new Form(definition, { isOnScreen: true, rating });
  form.restore(settings.answers[definition.id] ?? {});
  form.yourName.value = settings.name;
  ask(app, {
    title: `${definition.title}: a new game`,
    action: "Start",
    help: rating ? `${describeRating(rating)} ${definition.rules}` : definition.rules,
    fields: () => form.fields,
    inForce: (field) => form.inForce(field),
    submit() {
      const game = startFrom(form);
      settings.answers[definition.id] = form.answers;
      settings.name = form.yourName.value.trim();
      settings.lastGame = definition.id;
      saveSettings(settings);
      screens.back();
      launcher.openGame(game);
    },
  });
}

/**
 * Asks only for the game's own options, and for nothing if it has none. `prepare` may throw, and
 * then the form stays. It returns what opens the next screen once the form has closed.
 */
function askForOptions(
  app: App,
  definition: AnyDefinition,
  title: string,
  prepare: (form: Form) => () => void,
): void {
  const form = new Form(definition);
  if (form.options.length === 0) {
    const open = prepare(form);
    open();
    return;
  }
  ask(app, {
    title,
    action: "Start",
    help: definition.rules,
    fields: () => form.options,
    inForce: (field) => form.inForce(field),
    submit() {
      const open = prepare(form);
      app.screens.back();
      open();
    },
  });
}

export function askForAnalysis(app: App, definition: AnyDefinition): void {
  askForOptions(app, definition, `${definition.title}: analysis`, ({ choices }) => {
    const match = Match.start(definition, { seed: freshSeed(), choices });
    return () => {
      app.launcher.openReview(definition.id, match);
    };
  });
}

export function askForAdvisor(app: App, definition: AnyDefinition): void {
  const { screens } = app;
  const title = `${definition.title} advisor`;
  askForOptions(app, definition, title, ({ choices }) => {
    const options = definition.setUp?.(choices, createRandom(0)) ?? {};
    const advisor = definition.createAdvisor?.(options);
    return () => {
      if (advisor) screens.open(new AdvisorScreen(title, advisor, screens));
    };
  });
}

export function askForFile(app: App): void {
  const file: Field = { label: "File", help: "its path", value: "" };
  const index: Field = {
    label: "Game number",
    help: "which game, if the file has several",
    value: "1",
  };
  ask(app, {
    title: "Review a file",
    action: "Open",
    help: "A saved game, a PGN or PDN file, or a transcript of Othello or Connect Four.",
    fields: () => [file, index],
    async submit() {
      // A file that is dragged onto a terminal arrives in quotes.
      const name = file.value
        .trim()
        .replace(/^(['"])(.*)\1$/, "$2")
        .replace(/^~(?=[/\\])/, homedir());
      if (name === "") throw new Error("type the file's path");
      if (!/^[1-9]\d*$/.test(index.value.trim())) {
        throw new Error("the game's number must be 1 or more");
      }
      const { source, match, notes } = await openNamedOrLast(name, { index: Number(index.value) });
      app.launcher.openReview(source, match, { notes });
    },
  });
}

export function askForSettings(app: App): void {
  const { screens, settings } = app;
  const animation: Field = {
    label: "Animation",
    choices: ["on", "off"],
    help: "whether discs drop and flip, and a fight is told blow by blow",
    value: settings.animation ? "on" : "off",
  };
  const drawing: Field = {
    label: "Drawing",
    choices: ["pictures", "ASCII"],
    help: "ASCII is for a font that lacks blocks or chess pieces",
    value: settings.ascii ? "ASCII" : "pictures",
  };
  const name: Field = { label: "Your name", help: "shown beside the board", value: settings.name };
  ask(app, {
    title: "Settings",
    action: "Save",
    help: "These hold for every game.",
    fields: () => [animation, drawing, name],
    submit() {
      settings.name = checkName(name.value);
      settings.animation = animation.value === "on";
      settings.ascii = drawing.value === "ASCII";
      if (!saveSettings(settings)) {
        throw new Error("the data folder cannot be written, so they hold only until you quit");
      }
      screens.back();
    },
  });
}
