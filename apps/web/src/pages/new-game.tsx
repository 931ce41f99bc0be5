import { Match, type AnyDefinition } from "@games/core";
import { reasonOf } from "@games/core/text";
import { Form, type Field } from "@games/table";
import { capitalise } from "@games/table/internal";
import type { JSX, TargetedEvent } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useRedraw, useTitle } from "../parts/hooks.js";
import { Loaded } from "../parts/loaded.js";
import { addSaved, ratingIn } from "../ports/saved-games.js";
import { freshSeed } from "../ports/seeds.js";
import { GAMES } from "../ports/site-games.js";
import { readObject, writeText } from "../ports/storage.js";

/** With more options than this, the lesser ones are folded away. */
const MOST_OPTIONS_SHOWN = 2;

const answersKey = ({ id }: AnyDefinition): string => `answers ${id}`;

/** An `opponent` from the address takes the place of the remembered one. */
function rememberedForm(definition: AnyDefinition, opponent: string | undefined): Form {
  const form = new Form(definition, { isOnScreen: true, rating: ratingIn(definition) });
  const answers = Object.entries(readObject(answersKey(definition)));
  form.restore(Object.fromEntries(answers.map(([label, answer]) => [label, String(answer)])));
  form.restore({ [form.opponent.label]: opponent });
  return form;
}

function Question({
  form,
  field,
  redraw,
}: {
  form: Form;
  field: Field;
  redraw: () => void;
}): JSX.Element {
  const inForce = form.inForce(field);
  const id = `field-${field.label.replaceAll(" ", "-")}`;
  const onInput = ({
    currentTarget,
  }: TargetedEvent<HTMLInputElement | HTMLSelectElement>): void => {
    field.value = currentTarget.value;
    redraw();
  };
  const shared = { id, "aria-describedby": `${id}-help`, onInput };
  return (
    <div class="question">
      <label for={id}>{field.label}</label>
      {field.choices ? (
        <select {...shared} value={inForce ?? field.value} disabled={inForce !== undefined}>
          {field.choices.map((choice) => (
            <option key={choice} value={choice}>
              {field.shownAs?.[choice] ?? capitalise(choice).replace("Elo:", "Elo ")}
            </option>
          ))}
        </select>
      ) : (
        <input {...shared} value={field.value} placeholder={inForce} autocomplete="off" />
      )}
      <small id={`${id}-help`}>
        {field.meanings?.[field.value] ?? `${capitalise(field.help)}.`}
      </small>
    </div>
  );
}

function NewGame({
  definition,
  opponent,
}: {
  definition: AnyDefinition;
  opponent: string | undefined;
}): JSX.Element {
  const redraw = useRedraw();
  const form = useMemo(() => rememberedForm(definition, opponent), [definition]);
  const [warning, setWarning] = useState("");
  useTitle(definition.title);

  function start(event: Event): void {
    event.preventDefault();
    try {
      const seed = freshSeed();
      const { clock, ...setUp } = form.setUp(seed);
      const { record } = Match.start(definition, { ...setUp, seed });
      writeText(answersKey(definition), JSON.stringify(form.answers));
      const freshClock = clock && { ...clock, leftMs: [], usedMs: 0 };
      const id = addSaved({ ...record, clock: freshClock }, setUp.choices);
      location.replace(`#/play/${id}`);
    } catch (error) {
      setWarning(`That makes no game: ${reasonOf(error)}.`);
    }
  }
  const ask = (field: Field): JSX.Element => (
    <Question key={field.label} form={form} field={field} redraw={redraw} />
  );
  // An option with explained choices picks a rule set, so it stays visible. The others may be
  // folded.
  const lesserOptions = form.options.filter(({ meanings }) => !meanings);
  const folded = form.options.length > MOST_OPTIONS_SHOWN ? lesserOptions : [];
  // An answer that is remembered from the last game must not be hidden.
  const hadChoices = useMemo(
    () => folded.some(({ value, choices }) => value !== (choices?.[0] ?? "")),
    [form],
  );
  return (
    <form class="narrow panel new-game" onSubmit={start}>
      <h1>{definition.title}</h1>
      <p>{definition.rules}</p>
      <div class="questions">{form.fields.filter((field) => !folded.includes(field)).map(ask)}</div>
      {folded.length > 0 && (
        <details open={hadChoices}>
          <summary>More options</summary>
          <div class="questions">{folded.map(ask)}</div>
        </details>
      )}
      <p class="warning" role="alert">
        {warning}
      </p>
      <button class="primary">Start</button>
    </form>
  );
}

export function NewGamePage({
  game,
  opponent,
}: {
  game: string;
  opponent: string | undefined;
}): JSX.Element {
  return (
    <Loaded load={() => GAMES.load(game)}>
      {(definition) => <NewGame definition={definition} opponent={opponent} />}
    </Loaded>
  );
}
