/** What the routes share. */
import type { Member, ScoredAttempt, ServedClass, ServedProblem } from "@games/grader/serving";
import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import type { Address } from "./address.js";
import type { FormReader } from "./forms.js";

export interface Env {
  Bindings: HttpBindings;
}

export type Request = Context<Env>;

export interface Site {
  readonly served: ServedClass;
  readonly address: Address;
  readonly forms: FormReader;
  /** Students see the secret tests too. */
  readonly showTests: boolean;
}

export const studentPath = (key: string): string => `/s/${key}`;
export const instructorPath = (key: string): string => `/i/${key}`;
export const below = (path: string, ...steps: readonly (string | number)[]): string =>
  [path, ...steps.map(encodeURIComponent)].join("/");

/**
 * The error for a wrong link. A wrong key and a wrong page get the same answer, so nobody can learn
 * from it whether a key exists.
 */
export const notFound = (): HTTPException =>
  new HTTPException(404, {
    message:
      "there is nothing at this link; check that it is whole, or ask your instructor for yours",
  });

export const wantsJson = (c: Request): boolean =>
  c.req.header("accept")?.includes("application/json") ?? false;

export function problemIn(c: Request, { problems }: ServedClass): ServedProblem {
  const id = c.req.param("problem");
  const problem = problems.find((each) => id === undefined || each.id === id);
  if (problem) return problem;
  throw new HTTPException(404, {
    message: `there is no such problem; this class has ${problems.map((each) => each.id).join(", ")}`,
  });
}

export function attemptIn(c: Request, problem: ServedProblem, member: Member): ScoredAttempt {
  const number = c.req.param("number");
  const found = problem
    .standingOf(member)
    .attempts.find(({ attempt }) => `${attempt.number}` === number);
  if (!found) throw notFound();
  return found;
}

/**
 * Sends a file as a download. The browser saves it and never displays it, so a script that a
 * student put in it cannot run.
 */
export function download(c: Request, name: string, content: Uint8Array | string): Response {
  const encoded = encodeURIComponent(name).replace(/['()*]/g, "_");
  return c.body(typeof content === "string" ? content : new Uint8Array(content), 200, {
    "Content-Type": "application/octet-stream",
    "Content-Disposition": `attachment; filename*=UTF-8''${encoded}`,
  });
}
