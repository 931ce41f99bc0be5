/** The instructor's page: the class's marks as they come in, and what can be done about them. */
import { printable, reasonOf, visible } from "@games/core/text";
import {
  ClassOverview,
  Refusal,
  SORTING_SCRIPT,
  type FilledGradebook,
  type Member,
} from "@games/grader/serving";
import type { VNode } from "preact";
import { confirmButtons, followClass } from "../browser/live.js";
import { below, instructorPath } from "../context.js";
import { AcceptWording, ClassTools, type ClassView } from "./class-tools.js";
import { page, ProblemLinks } from "./layout.js";

const MemberLink = ({ member, home }: { member: Member; home: string }): VNode => (
  <a href={below(home, "students", member.id)}>{visible(member.name)}</a>
);

function Changes({ problem, home }: ClassView): VNode | null {
  if (problem.settings.edition === 1) return null;
  const changes = problem.changes();
  return (
    <>
      <h2>What the last regrade changed</h2>
      {changes.length === 0 ? (
        <p>No score{problem.unmarked > 0 ? " so far" : ""}.</p>
      ) : (
        <ul>
          {changes.map(({ member, before, now }) => (
            <li>
              <MemberLink member={member} home={home} />: {before ?? "no mark"} is now{" "}
              {now ?? "no mark"}
              {member.id in problem.settings.changedMarks && ", but your own mark still counts"}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function Downloads({
  home,
  gradebook,
}: {
  home: string;
  gradebook: FilledGradebook | string | undefined;
}): VNode {
  const filled = typeof gradebook === "object" ? gradebook : undefined;
  const links = [
    filled && ["gradebook.csv", "The gradebook, filled in"],
    filled?.keepsSome && ["gradebook.csv?replace", "The gradebook, with every grade replaced"],
    ["scores.csv", "The scores"],
    ["feedback.zip", "The feedback"],
  ].filter((link) => Array.isArray(link));
  return (
    <>
      <h2>Downloads</h2>
      <ul class="links">
        {links.map(([name, text]) => (
          <li>
            <a href={`${home}/${name}`}>{text}</a>
          </li>
        ))}
      </ul>
      {(typeof gradebook === "string" ? [gradebook] : (filled?.notes ?? [])).map((note) => (
        <p class="warning">{printable(note)}</p>
      ))}
    </>
  );
}

async function overviewOf(view: ClassView): Promise<VNode> {
  const { site, problem, home } = view;
  // Read first: a change while the marks are being read must show as a newer version.
  const { version, settings } = site.served;
  const { unmarked } = problem;
  const results = await problem.results();
  const gradebook = await problem.gradebook().catch((error: unknown) => {
    if (error instanceof Refusal) return reasonOf(error);
    throw error;
  });
  const marked = new Set(results.students.map(({ id }) => id));
  const others = settings.members.filter(({ id }) => !marked.has(id));
  return (
    <div id="live" data-next={`${home}/live?version=${unmarked > 0 ? "" : version}`}>
      <p class="note">
        {marked.size} of {settings.members.length} students have a result.{" "}
        {unmarked > 0 ? `Attempts still to be marked: ${unmarked}.` : "No attempt is waiting."}
      </p>
      <Changes {...view} />
      {marked.size > 0 && (
        <ClassOverview
          results={results}
          linkTo={({ id }) => below(home, "students", id)}
          offerWording={(rule, wording) => (
            <AcceptWording home={home} rule={rule} wording={wording} />
          )}
        />
      )}
      {others.length > 0 && <h2>No result yet</h2>}
      <ul class="links">
        {others.map((member) => (
          <li>
            <MemberLink member={member} home={home} />
          </li>
        ))}
      </ul>
      {marked.size > 0 && <Downloads home={home} gradebook={gradebook} />}
    </div>
  );
}

export const liveOverview = async (view: ClassView): Promise<string> =>
  page(view.problem.id, await overviewOf(view));

export async function classPage(view: ClassView): Promise<string> {
  const { served } = view.site;
  const body = (
    <>
      <ProblemLinks
        all={served.problems}
        current={view.problem}
        path={instructorPath(served.settings.instructorKey)}
      />
      <p>
        This page is for the instructor alone. <a href="#tools">Links, regrading and other tools</a>{" "}
        are at its end.
      </p>
      {await overviewOf(view)}
      <ClassTools {...view} />
    </>
  );
  return page(`Grades: ${view.problem.id}`, body, [SORTING_SCRIPT, followClass, confirmButtons]);
}
