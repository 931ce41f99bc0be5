/**
 * A student's page: an attempt if one is open, then the form, the earlier attempts and the
 * exercise.
 */
import type { Result } from "@games/grader";
import {
  MarksAndReport,
  type Member,
  type ScoredAttempt,
  type ServedProblem,
} from "@games/grader/serving";
import type { VNode } from "preact";
import { describeWaiting } from "../attempt-state.js";
import { followAttempt } from "../browser/live.js";
import { improveUpload } from "../browser/upload.js";
import { below, studentPath, type Site } from "../context.js";
import { AttemptTable, CountedMark, DueTime } from "./attempts.js";
import { page, ProblemLinks } from "./layout.js";
import { StatementAndExamples } from "./statement.js";
import { UploadForm } from "./upload.js";

interface Shown {
  readonly scored: ScoredAttempt;
  /** Without its secrets. */
  readonly result: Result | undefined;
}

interface StudentView {
  readonly site: Site;
  /** Absent on the page that the whole class has. */
  readonly member: Member | undefined;
  readonly problem: ServedProblem;
  readonly shown?: Shown;
}

function OpenAttempt({
  problem,
  shown,
  path,
}: {
  problem: ServedProblem;
  shown: Shown;
  path: string;
}): VNode {
  const { attempt } = shown.scored;
  const waiting = problem.waitingOf(attempt);
  const own = below(path, attempt.number);
  const result = waiting ? undefined : shown.result;
  return (
    <>
      <h2>Attempt {attempt.number}</h2>
      {result ? (
        <MarksAndReport result={result} />
      ) : (
        <div id="waiting" data-state={`${own}/state`}>
          <p role="status">{describeWaiting(waiting ?? {}).text}</p>
          <progress aria-label="Progress" />
          <noscript>Reload this page to see the report.</noscript>
        </div>
      )}
      <ul class="links">
        {problem.isForSoftUni && result?.ran?.language === "Java" && (
          <li>
            <a href={`${own}/softuni`}>Download the zip to upload to SoftUni</a>
          </li>
        )}
        <li>
          <a href={`${own}/sent`}>Download what you sent</a>
        </li>
      </ul>
    </>
  );
}

export function studentPage({ site: { served }, member, problem, shown }: StudentView): string {
  const { settings, isPractice } = served;
  const top = studentPath(member?.key ?? settings.sharedKey);
  const path = below(top, problem.id);
  const standing = member && problem.standingOf(member);
  const last = standing?.attempts.at(-1)?.attempt;
  const body = (
    <>
      <ProblemLinks all={served.problems} current={problem} path={top} />
      {isPractice && <p>This is for practice. Nothing is kept once the judge is stopped.</p>}
      {member && !isPractice && (
        <p>This page is yours alone. Keep its link, and give it to nobody.</p>
      )}
      <DueTime settings={settings} member={member} />
      {standing && !isPractice && <CountedMark standing={standing} />}
      {shown && <OpenAttempt problem={problem} shown={shown} path={path} />}
      <h2>{last ? "Send it again" : "Send your solution"}</h2>
      <UploadForm action={path} asksName={!member && !isPractice} lastFile={last?.file} />
      {standing && <AttemptTable standing={standing} path={path} shown={shown?.scored} />}
      <StatementAndExamples statement={problem.statement} path={path} />
    </>
  );
  const title = member && !isPractice ? `${member.name}: ${problem.id}` : problem.id;
  return page(title, body, [improveUpload, followAttempt]);
}
