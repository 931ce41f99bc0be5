/** The instructor's page for one student. It hides nothing. */
import { printable, reasonOf, visible } from "@games/core/text";
import type { Result } from "@games/grader";
import {
  MarksAndReport,
  SERVING_LIMITS,
  type Member,
  type ScoredAttempt,
} from "@games/grader/serving";
import type { VNode } from "preact";
import { confirmButtons } from "../browser/live.js";
import { below, studentPath } from "../context.js";
import { timeInField, timeZone } from "../time.js";
import { AttemptTable, CountedMark, DueTime } from "./attempts.js";
import { AcceptWording, REPLACE_QUESTION, Tool, type ClassView } from "./class-tools.js";
import { Field, page } from "./layout.js";

const SHOWN = { files: 200, charactersOfAFile: 50_000, openFiles: 3 };

function Sources({ sources }: { sources: ReadonlyMap<string, string> }): VNode {
  return (
    <>
      {[...sources].slice(0, SHOWN.files).map(([name, text]) => (
        <details open={sources.size <= SHOWN.openFiles}>
          <summary>{visible(name)}</summary>
          <pre>{printable(text.slice(0, SHOWN.charactersOfAFile).replaceAll("\r\n", "\n"))}</pre>
          {text.length > SHOWN.charactersOfAFile && (
            <p>The rest of this file is in the download.</p>
          )}
        </details>
      ))}
      {sources.size > SHOWN.files && <p>The other files are in the download.</p>}
    </>
  );
}

function OtherWordings({ result, home }: { result: Result; home: string }): VNode {
  const offers = new Map(result.wrongAnswers?.map(({ rule = "", wording }) => [wording, rule]));
  return (
    <>
      {[...offers].map(
        ([wording, rule]) =>
          wording !== undefined && <AcceptWording home={home} rule={rule} wording={wording} />,
      )}
    </>
  );
}

function MemberTools({
  site,
  problem,
  member,
  path,
}: ClassView & { member: Member; path: string }): VNode {
  const { changed } = problem.standingOf(member);
  return (
    <>
      <Tool title="Change the mark" isOpen={changed !== undefined}>
        <form method="post" action={`${path}/mark`}>
          <Field label="Score out of 100">
            <input
              type="number"
              name="score"
              min={0}
              max={100}
              step="any"
              value={changed?.score}
              required
            />
          </Field>
          <Field label="Comment, which the student reads">
            <textarea
              name="comment"
              rows={2}
              maxLength={SERVING_LIMITS.text}
              value={changed?.comment}
            />
          </Field>
          <div class="row">
            <button class="primary">Save the mark</button>
            {changed && (
              <button name="undo" value="yes" formNoValidate>
                Use the judge's mark again
              </button>
            )}
          </div>
        </form>
      </Tool>
      {site.served.settings.due !== undefined && (
        <Tool title="Give more time, for all the problems">
          <form method="post" action={`${path}/due`} class="row">
            <Field label={`Their own due time (${timeZone()})`}>
              <input type="datetime-local" name="due" value={timeInField(member.due)} />
            </Field>
            <button>Save the time</button>
          </form>
        </Tool>
      )}
      <Tool title="Their link">
        <p>
          <code>{site.address.origin + studentPath(member.key)}</code>
        </p>
        <form method="post" action={`${path}/link`} class="row">
          <button data-confirm={REPLACE_QUESTION}>Replace the link</button>
        </form>
      </Tool>
    </>
  );
}

export async function memberPage(
  view: ClassView,
  member: Member,
  scored: ScoredAttempt | undefined,
): Promise<string> {
  const { site, problem, home } = view;
  const path = below(home, "students", member.id);
  const standing = problem.standingOf(member);
  const result = scored && (await problem.resultOf(scored));
  const sources = scored && (await problem.sourcesOf(member, scored.attempt).catch(reasonOf));
  const body = (
    <>
      <p>
        <a href={home}>Back to the class</a>
      </p>
      <DueTime settings={site.served.settings} member={member} />
      <CountedMark standing={standing} />
      <MemberTools {...view} member={member} path={path} />
      <AttemptTable standing={standing} path={path} shown={scored} />
      {scored ? (
        <>
          <h2>Attempt {scored.attempt.number}</h2>
          {result ? <MarksAndReport result={result} /> : <p>It has not been marked yet.</p>}
          {result && <OtherWordings result={result} home={home} />}
          <h2>Its source</h2>
          <p>
            <a href={`${below(path, scored.attempt.number)}/sent`}>
              Download {visible(scored.attempt.file)}
            </a>
          </p>
          {typeof sources === "object" ? (
            <Sources sources={sources} />
          ) : (
            <p>{visible(sources ?? "")}</p>
          )}
        </>
      ) : (
        <p>They have sent nothing.</p>
      )}
    </>
  );
  return page(`${member.name}: ${problem.id}`, body, [confirmButtons]);
}
