/** One student's attempts, as they and the instructor both see them. */
import { printable, visible } from "@games/core/text";
import type { ClassSettings, Member, ScoredAttempt, Standing } from "@games/grader/serving";
import type { VNode } from "preact";
import { below } from "../context.js";
import { printTime } from "../time.js";

export function CountedMark({ standing: { best, changed } }: { standing: Standing }): VNode | null {
  if (changed) {
    return (
      <p class="note">
        <b>The mark that counts is {changed.score} of 100.</b> The instructor gave it
        {changed.comment === "" ? "." : `: ${printable(changed.comment)}`}
      </p>
    );
  }
  if (best?.score == null) return null;
  return (
    <p class="note">
      <b>The mark that counts is {best.score} of 100,</b> from attempt {best.attempt.number}, which
      is the best.
    </p>
  );
}

export function DueTime({
  settings,
  member,
}: {
  settings: ClassSettings;
  member: Member | undefined;
}): VNode | null {
  const { due, latePenalty } = settings;
  if (due === undefined) return null;
  const own = member?.due !== undefined && member.due > due ? member.due : due;
  const cost = latePenalty > 0 ? `each day costs ${latePenalty}% of its mark` : "is shown as late";
  return (
    <p>
      Due: <b>{printTime(own)}</b>. Later work is taken, and {cost}.
    </p>
  );
}

function Outcome({ scored: { attempt, lateness } }: { scored: ScoredAttempt }): VNode {
  const verdict = attempt.mark?.verdict;
  const tone = verdict === "accepted" ? "good" : "bad";
  return (
    <>
      <span class={verdict ? `verdict ${tone}` : "faint"}>{verdict ?? "waiting"}</span>
      {lateness.days > 0 && (
        <div class="warning">{lateness.days === 1 ? "1 day" : `${lateness.days} days`} late</div>
      )}
    </>
  );
}

export function AttemptTable(props: {
  standing: Standing;
  path: string;
  shown: ScoredAttempt | undefined;
}): VNode | null {
  const { attempts } = props.standing;
  if (attempts.length === 0) return null;
  return (
    <>
      <h2>Attempts</h2>
      <table>
        <thead>
          <tr>
            <th scope="col">Attempt</th>
            <th scope="col">Sent</th>
            <th scope="col" class="wide">
              File
            </th>
            <th scope="col" class="number">
              Score
            </th>
            <th scope="col">Verdict</th>
          </tr>
        </thead>
        <tbody>
          {attempts.toReversed().map((scored) => {
            const { number, at, file } = scored.attempt;
            const isShown = number === props.shown?.attempt.number;
            return (
              <tr>
                <td class="name">
                  <a href={below(props.path, number)} aria-current={isShown ? "page" : undefined}>
                    Attempt {number}
                  </a>
                </td>
                <td>{printTime(at)}</td>
                <td class="wide">{visible(file)}</td>
                <td class="number">{scored.score}</td>
                <td>
                  <Outcome scored={scored} />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </>
  );
}
