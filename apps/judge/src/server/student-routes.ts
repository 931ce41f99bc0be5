/** What a student's link gives. Every result passes through `forStudent` on its way out. */
import { forStudent, type Result } from "@games/grader";
import {
  Refusal,
  SERVING_LIMITS,
  type Member,
  type ScoredAttempt,
  type SentFile,
  type ServedProblem,
} from "@games/grader/serving";
import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";
import { describeWaiting, type AttemptState } from "./attempt-state.js";
import {
  attemptIn,
  below,
  download,
  notFound,
  problemIn,
  studentPath,
  wantsJson,
  type Env,
  type Request,
  type Site,
} from "./context.js";
import type { Form } from "./forms.js";
import { addressOf } from "./guards.js";
import { messagePage } from "./pages/layout.js";
import { studentPage } from "./pages/student.js";
import { PASTED_FILES } from "./pages/upload.js";

/**
 * How long a request for an attempt's state waits for the mark before it answers. Attempts in the
 * queue wait longer, so that their pages, of which there may be many, ask less often.
 */
const STATE_WAIT_MS = { beingMarked: 700, inQueue: 3000 };

async function workIn(form: Form): Promise<SentFile[]> {
  const files = await form.files();
  const code = form.text("code");
  if (code.trim() === "") return files;
  if (files.length > 0) {
    throw new Refusal("you chose files and pasted code too; send one or the other");
  }
  const name = PASTED_FILES.get(form.text("language"));
  if (name === undefined) throw new Refusal("choose the language of the code that you pasted");
  return [{ name, bytes: Buffer.from(code) }];
}

export function studentRoutes(site: Site): Hono<Env> {
  const { served, forms } = site;
  const routes = new Hono<Env>();

  /** Undefined for the link that the whole class has. */
  function memberIn(c: Request): Member | undefined {
    const holder = served.holderOf(c.req.param("key") ?? "");
    if (holder === undefined || holder === "instructor") throw notFound();
    if (holder !== "anybody") return holder;
    if (!served.settings.hasRoster) return undefined;
    throw new Refusal(
      "in this class each student has a link of their own; ask your instructor for yours",
    );
  }

  function ownAttemptIn(c: Request): {
    member: Member;
    problem: ServedProblem;
    scored: ScoredAttempt;
  } {
    const member = memberIn(c);
    if (!member) throw notFound();
    const problem = problemIn(c, served);
    return { member, problem, scored: attemptIn(c, problem, member) };
  }

  async function shownResult(
    problem: ServedProblem,
    scored: ScoredAttempt,
  ): Promise<Result | undefined> {
    const result = await problem.resultOf(scored);
    return result && { ...forStudent(result, site), ...(result.unopened && { unopened: true }) };
  }

  routes.on("GET", ["/:key", "/:key/:problem"], (c: Request) => {
    if (served.settings.hasRoster && served.holderOf(c.req.param("key") ?? "") === "anybody") {
      return c.html(
        messagePage("Use your own link", [
          "In this class, each student has a link of their own. Ask your instructor for yours.",
        ]),
      );
    }
    const member = memberIn(c);
    return c.html(studentPage({ site, member, problem: problemIn(c, served) }));
  });

  routes.on("POST", ["/:key", "/:key/:problem"], (c: Request) => {
    const known = memberIn(c);
    const problem = problemIn(c, served);
    if (c.req.param("problem") === undefined && served.problems.length > 1) {
      throw new Refusal(
        `this class has several problems; give --problem ${served.problems.map(({ id }) => id).join(" or ")}`,
      );
    }
    const address = addressOf(c);
    return forms.read(
      c.env.incoming,
      known?.id ?? address,
      SERVING_LIMITS.uploadMegabytes,
      async (form) => {
        const { member, attempt } = await served.submit(
          problem,
          known ?? form.text("name"),
          await workIn(form),
          address,
        );
        const page = below(studentPath(member.key), problem.id, attempt.number);
        return wantsJson(c) ? c.json({ page }, 201) : c.redirect(page, 303);
      },
    );
  });

  routes.get("/:key/:problem/files/:name", (c) => {
    memberIn(c);
    const name = c.req.param("name");
    const bytes = problemIn(c, served).statement.files.get(name);
    if (!bytes) throw notFound();
    const type = getMimeType(name.toLowerCase()) ?? "";
    if (!type.startsWith("image/")) return download(c, name, bytes);
    // An SVG picture may hold a script.
    return c.body(new Uint8Array(bytes), 200, {
      "Content-Type": type,
      "Content-Security-Policy": "sandbox",
    });
  });

  routes.get("/:key/:problem/:number", async (c) => {
    const { member, problem, scored } = ownAttemptIn(c);
    const result = await shownResult(problem, scored);
    return c.html(studentPage({ site, member, problem, shown: { scored, result } }));
  });

  routes.get("/:key/:problem/:number/state", async (c) => {
    const { problem, scored } = ownAttemptIn(c);
    const isInQueue = problem.waitingOf(scored.attempt)?.place !== undefined;
    await problem.whenMarked(scored.attempt, STATE_WAIT_MS[isInQueue ? "inQueue" : "beingMarked"]);
    const waiting = problem.waitingOf(scored.attempt);
    const result = waiting ? undefined : await shownResult(problem, scored);
    const state: AttemptState = result ? { result } : { waiting: describeWaiting(waiting ?? {}) };
    return c.json(state as object);
  });

  routes.get("/:key/:problem/:number/sent", async (c) => {
    const { problem, scored } = ownAttemptIn(c);
    return download(c, scored.attempt.file, await problem.readSent(scored.attempt));
  });

  routes.get("/:key/:problem/:number/softuni", async (c) => {
    const { member, problem, scored } = ownAttemptIn(c);
    if (!problem.isForSoftUni) throw notFound();
    return download(c, `${problem.id}.zip`, await problem.packed(member, scored.attempt));
  });

  return routes;
}
