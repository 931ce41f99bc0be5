/** What the instructor's link gives and does. */
import { reasonOf } from "@games/core/text";
import { csvReport } from "@games/grader";
import { Refusal, type Member, type ServedProblem } from "@games/grader/serving";
import { Hono } from "hono";
import {
  attemptIn,
  below,
  download,
  instructorPath,
  notFound,
  problemIn,
  type Env,
  type Request,
  type Site,
} from "./context.js";
import type { Form } from "./forms.js";
import { checkPrivateWay } from "./guards.js";
import { classPage, liveOverview } from "./pages/class.js";
import { messagePage } from "./pages/layout.js";
import { memberPage } from "./pages/member.js";
import { parseTime } from "./time.js";

/** A whole class's download. */
const UPLOAD_MEGABYTES = 256;

/** Undefined for an empty field. */
function timeIn(form: Form, name: string): string | undefined {
  try {
    return form.text(name) === "" ? undefined : parseTime(form.text(name));
  } catch (error) {
    throw new Refusal(reasonOf(error));
  }
}

/**
 * Reads a number with a decimal point or a comma. Anything else gives NaN, which `ServedClass` and
 * `ServedProblem` refuse.
 */
const numberIn = (form: Form, name: string): number =>
  /^\s*\d+([.,]\d+)?\s*$/.test(form.text(name)) ? Number(form.text(name).replace(",", ".")) : NaN;

export function instructorRoutes(site: Site): Hono<Env> {
  const { served, forms } = site;
  const routes = new Hono<Env>();
  const homeOf = ({ id }: ServedProblem): string =>
    below(instructorPath(served.settings.instructorKey), id);

  function memberIn(c: Request): Member {
    const member = served.settings.members.find(({ id }) => id === c.req.param("member"));
    if (!member) throw notFound();
    return member;
  }

  /** The page that the form was on is shown again, unless `act` gives another answer. */
  function onForm(
    path: string,
    act: (form: Form, problem: ServedProblem, c: Request) => Promise<Response> | Promise<void>,
  ): void {
    routes.post(`/:key/:problem/${path}`, (c) => {
      const problem = problemIn(c, served);
      return forms.read(c.env.incoming, "the instructor", UPLOAD_MEGABYTES, async (form) => {
        const answer = await act(form, problem, c);
        const page = path.startsWith("students")
          ? below(homeOf(problem), "students", memberIn(c).id)
          : homeOf(problem);
        return answer ?? c.redirect(page, 303);
      });
    });
  }

  /**
   * Adds a route for a download. It is refused while attempts are still being marked, so that marks
   * which are about to change do not get into a gradebook.
   */
  function onDownload(
    name: string,
    make: (problem: ServedProblem, c: Request) => Promise<Uint8Array | string>,
  ): void {
    routes.get(`/:key/:problem/${name}`, async (c) => {
      const problem = problemIn(c, served);
      if (problem.unmarked > 0) {
        throw new Refusal(
          "some attempts are still being marked; download this when they are done",
          "too many",
        );
      }
      return download(c, `${problem.id}-${name}`, await make(problem, c));
    });
  }

  routes.use("/:key/*", async (c: Request, next) => {
    checkPrivateWay(c);
    if (served.holderOf(c.req.param("key") ?? "") !== "instructor") throw notFound();
    await next();
  });

  routes.on("GET", ["/:key", "/:key/:problem"], async (c) => {
    const problem = problemIn(c, served);
    return c.html(await classPage({ site, problem, home: homeOf(problem) }));
  });

  routes.get("/:key/:problem/live", async (c) => {
    const problem = problemIn(c, served);
    if (c.req.query("version") === `${served.version}`) return c.body(null, 204);
    return c.html(await liveOverview({ site, problem, home: homeOf(problem) }));
  });

  routes.on(
    "GET",
    ["/:key/:problem/students/:member", "/:key/:problem/students/:member/:number"],
    async (c: Request) => {
      const [problem, member] = [problemIn(c, served), memberIn(c)];
      const { best, attempts } = problem.standingOf(member);
      const scored =
        c.req.param("number") === undefined
          ? (best ?? attempts.at(-1))
          : attemptIn(c, problem, member);
      return c.html(await memberPage({ site, problem, home: homeOf(problem) }, member, scored));
    },
  );

  routes.get("/:key/:problem/students/:member/:number/sent", async (c) => {
    const problem = problemIn(c, served);
    const { attempt } = attemptIn(c, problem, memberIn(c));
    return download(c, attempt.file, await problem.readSent(attempt));
  });

  routes.get("/:key/:problem/links.csv", (c) => download(c, "links.csv", served.links()));
  onDownload("scores.csv", async (problem) => csvReport(await problem.results()));
  onDownload("feedback.zip", (problem) => problem.feedback());
  onDownload("gradebook.csv", async (problem, c) => {
    const filled = await problem.gradebook(c.req.query("replace") !== undefined);
    if (!filled) throw notFound();
    filled.remember();
    return filled.text;
  });

  onForm("regrade", (_, problem) => problem.regrade());
  onForm("wording", (form, problem) =>
    problem.setWording(
      { rule: form.text("rule"), wording: form.text("wording") },
      form.text("undo") === "",
    ),
  );
  onForm("due", (form) => served.setDue(timeIn(form, "due"), numberIn(form, "penalty")));
  onForm("gradebook", async (form, problem) => {
    const [file] = await form.files();
    await problem.useGradebook(file?.bytes, form.text("column").trim() || undefined);
  });
  onForm("import", async (form, problem, c) => {
    const [file] = await form.files();
    if (!file) throw new Refusal("choose the zip that your course site gave you");
    return c.html(
      messagePage(
        "The download was taken",
        await served.importDownload(problem, file),
        homeOf(problem),
      ),
    );
  });
  onForm("link", (form) =>
    served.replaceLink(form.text("whose") === "instructor" ? "instructor" : "anybody"),
  );
  onForm("students/:member/link", (_, __, c) => served.replaceLink(memberIn(c)));
  onForm("students/:member/due", (form, _, c) => served.giveTime(memberIn(c), timeIn(form, "due")));
  onForm("students/:member/mark", (form, problem, c) => {
    const changed = { score: numberIn(form, "score"), comment: form.text("comment").trim() };
    return problem.changeMark(memberIn(c), form.text("undo") === "" ? changed : undefined);
  });

  return routes;
}
