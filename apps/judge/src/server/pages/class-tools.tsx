/** The forms on the instructor's page. */
import { visible } from "@games/core/text";
import type { AcceptedWording, ServedProblem } from "@games/grader/serving";
import type { ComponentChildren, VNode } from "preact";
import { studentPath, type Site } from "../context.js";
import { timeInField, timeZone } from "../time.js";
import { Field } from "./layout.js";

export interface ClassView {
  readonly site: Site;
  readonly problem: ServedProblem;
  /** The path of the instructor's page for this problem. */
  readonly home: string;
}

export function Tool(props: {
  title: string;
  isOpen?: boolean;
  children: ComponentChildren;
}): VNode {
  return (
    <details class="tool" open={props.isOpen ?? false}>
      <summary>{props.title}</summary>
      {props.children}
    </details>
  );
}

export function AcceptWording({
  home,
  rule,
  wording,
  undo,
}: AcceptedWording & { home: string; undo?: true }): VNode {
  return (
    <form method="post" action={`${home}/wording`} class="row">
      <input type="hidden" name="rule" value={rule} />
      <input type="hidden" name="wording" value={wording} />
      <button name="undo" value={undo ? "yes" : ""}>
        {undo ? "Stop accepting" : "Accept"} “{visible(wording)}”
      </button>
    </form>
  );
}

export const REPLACE_QUESTION = "The old link will stop working. Replace it?";

function Links({ site: { served, address }, problem, home }: ClassView): VNode {
  const { hasRoster, sharedKey, members } = served.settings;
  const { markdown, files } = problem.statement;
  const isNew = members.every((member) => problem.standingOf(member).attempts.length === 0);
  return (
    <Tool title="Links" isOpen={isNew}>
      {hasRoster ? (
        <p>Each student has a link of their own. Send each of them only theirs.</p>
      ) : (
        <p>
          Give your students this link: <code>{address.origin + studentPath(sharedKey)}</code>
        </p>
      )}
      <p>
        <a href={`${home}/links.csv`}>Download each student's own link</a>
      </p>
      {markdown === undefined && files.size === 0 && (
        <p class="warning">
          Students see no statement. Save one as <code>statement/problem.md</code> or{" "}
          <code>.pdf</code> in the problem's folder, and regrade.
        </p>
      )}
      <form method="post" action={`${home}/link`} class="row">
        {!hasRoster && (
          <button name="whose" value="class" data-confirm={REPLACE_QUESTION}>
            Replace the class's link
          </button>
        )}
        <button name="whose" value="instructor" data-confirm={REPLACE_QUESTION}>
          Replace your own link
        </button>
      </form>
    </Tool>
  );
}

function Wordings({ problem, home }: ClassView): VNode | null {
  if (problem.rules.length === 0) return null;
  return (
    <Tool title="Accept another wording" isOpen={problem.settings.wordings.length > 0}>
      {problem.settings.wordings.map((each) => (
        <AcceptWording {...each} home={home} undo />
      ))}
      <form method="post" action={`${home}/wording`}>
        <Field label="Rule" isLong>
          <select name="rule">
            {problem.rules.map((rule) => (
              <option value={rule}>{visible(rule)}</option>
            ))}
          </select>
        </Field>
        <Field label="Its answer in other words, with the same <blanks>" isLong>
          <input name="wording" required />
        </Field>
        <p>
          <button>Accept it, and regrade</button>
        </p>
      </form>
    </Tool>
  );
}

export function ClassTools(view: ClassView): VNode {
  const { site, problem, home } = view;
  const { due, latePenalty } = site.served.settings;
  return (
    <>
      <h2 id="tools">Tools</h2>
      <Links {...view} />
      <Tool title="Regrade">
        <p>
          This reads the problem's files again, and marks every attempt. The marks that you changed
          stay.
        </p>
        <form method="post" action={`${home}/regrade`} class="row">
          <button>Regrade everyone</button>
        </form>
      </Tool>
      <Wordings {...view} />
      <Tool title="Due time, for all the problems">
        <form method="post" action={`${home}/due`} class="row">
          <Field label={`Due (${timeZone()})`}>
            <input type="datetime-local" name="due" value={timeInField(due)} />
          </Field>
          <Field label="Penalty for each day, in %">
            <input
              type="number"
              name="penalty"
              min={0}
              max={100}
              step="any"
              value={latePenalty}
              required
            />
          </Field>
          <button>Save</button>
        </form>
      </Tool>
      <Tool title="Mark a course site's download">
        <p>
          The zip of all submissions, from Moodle, Canvas or Blackboard. Each becomes an attempt of
          its student.
        </p>
        <form method="post" action={`${home}/import`} enctype="multipart/form-data" class="row">
          <Field label="The download">
            <input type="file" name="file" accept=".zip" required />
          </Field>
          <button>Mark it</button>
        </form>
      </Tool>
      <Tool title="Give a gradebook to fill in">
        <p>Moodle's grading worksheet, or Canvas's gradebook. It is then among the downloads.</p>
        <form method="post" action={`${home}/gradebook`} enctype="multipart/form-data" class="row">
          <Field label="The gradebook">
            <input type="file" name="file" />
          </Field>
          <Field label="Its column, if it has several">
            <input name="column" value={problem.settings.column} />
          </Field>
          <button>Use it</button>
        </form>
      </Tool>
    </>
  );
}
