/** The sections of a class's page that compare the students rule by rule. */
import { itemAt } from "@games/core";
import { visible } from "@games/core/text";
import type { VNode } from "preact";
import type { RuleResult } from "../model/result.js";
import { groupBy } from "../support/collections.js";
import { counted } from "../support/lines.js";
import { findAgreements, type Agreement } from "./class-findings.js";
import { Link, List, Section, type LinkTo, type Students } from "./class-parts.js";
import { isLost } from "./rules.js";

const OutputLine = ({ line }: { line: string | null }): VNode =>
  line === null ? <>nothing more</> : <code>{visible(line)}</code>;

/** What the instructor is offered, to accept a wording of a rule. */
export type OfferWording = (rule: string, wording: string) => VNode;

const lineToAdd: OfferWording = (_, wording) => (
  <p>
    To accept it, add this line to the rule in <code>grading.yaml</code>:{" "}
    <code>accept: [{visible(JSON.stringify(wording))}]</code>
  </p>
);

function Agreed({ agreement, offer }: { agreement: Agreement; offer: OfferWording }): VNode {
  const { rule, test, wording, students, tested, difference } = agreement;
  return (
    <>
      <b>{visible(rule ?? test)}</b>
      <br />
      {students} of {tested} print <OutputLine line={difference.actual} /> where{" "}
      <OutputLine line={difference.expected} /> is expected (line {difference.line} of{" "}
      {visible(test)}).
      {wording !== undefined && offer(rule ?? "", wording)}
    </>
  );
}

export function Agreements({
  students,
  offer = lineToAdd,
}: {
  students: Students;
  offer?: OfferWording | undefined;
}): VNode {
  return (
    <List
      heading="Where the class agrees against the reference"
      lead="Check that the statement settles these, and that the reference follows it."
      items={findAgreements(students).map((agreement) => (
        <Agreed agreement={agreement} offer={offer} />
      ))}
    />
  );
}

const SIGNS = {
  earned: { sign: "✓", tone: "good" },
  lost: { sign: "✗", tone: "bad lost" },
  blocked: { sign: "–", tone: "warning" },
} as const;

function Cell({ rule }: { rule: RuleResult | undefined }): VNode {
  if (!rule) return <td />;
  let state: keyof typeof SIGNS = isLost(rule) ? "lost" : "earned";
  if (rule.blockedBy !== undefined) state = "blocked";
  return (
    <td class={SIGNS[state].tone} title={`${state}: ${visible(rule.name)}`} aria-label={state}>
      {SIGNS[state].sign}
    </td>
  );
}

/** Rules have long names, so the columns are numbered, and a list says what the numbers are. */
export function RuleTable(props: { students: Students; linkTo: LinkTo }): VNode | null {
  const tested = props.students.filter(({ rules, tests }) => rules.length > 0 && tests.length > 0);
  const all = groupBy(
    tested.flatMap(({ rules }) => rules),
    ({ name }) => name,
  );
  if (all.size === 0) return null;
  const names = [...all.keys()];
  return (
    <Section heading="Students by rule">
      <p>✓ earned, ✗ lost, – not judged, because another rule was broken first.</p>
      <div class="scroll" tabIndex={0}>
        <table class="rules">
          <tr>
            <th scope="col">Student</th>
            {names.map((name, at) => (
              <th scope="col" title={visible(name)}>
                {at + 1}
              </th>
            ))}
          </tr>
          {tested.map((result) => (
            <tr>
              <th scope="row">
                <Link result={result} linkTo={props.linkTo} />
              </th>
              {names.map((name) => (
                <Cell rule={result.rules.find((rule) => rule.name === name)} />
              ))}
            </tr>
          ))}
        </table>
      </div>
      <ol>
        {[...all].map(([name, marks]) => {
          const lost = marks.filter(isLost).length;
          return (
            <li>
              {visible(name)}{" "}
              <span class="faint">({counted(itemAt(marks, 0).possible, "point")})</span>{" "}
              {lost > 0 && <b class="bad">not earned by {lost}</b>}
            </li>
          );
        })}
      </ol>
    </Section>
  );
}
