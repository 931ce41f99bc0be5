/** The server's routes, and how a request that fails is answered. */
import { errorCode } from "@games/core/text";
import { Refusal } from "@games/grader/serving";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { notFound, wantsJson, type Env, type Request, type Site } from "./context.js";
import { checkHostAndOrigin } from "./guards.js";
import { instructorRoutes } from "./instructor-routes.js";
import { asSentence, messagePage } from "./pages/layout.js";
import { studentRoutes } from "./student-routes.js";

const TIMED_OUT = 408;
const STATUSES = { invalid: 400, "too large": 413, "too many": 429 } as const;

/**
 * The status and the message for a failed request. An unexpected error may name files on this
 * machine, so its details go only to the terminal.
 */
function explain(error: Error, onError: (error: Error) => void): [ContentfulStatusCode, string] {
  if (error instanceof HTTPException) return [error.status, error.message];
  if (error instanceof Refusal) return [STATUSES[error.kind], error.message];
  onError(error);
  const isFull = ["ENOSPC", "EDQUOT", "EFBIG"].includes(errorCode(error) ?? "");
  return isFull
    ? [
        507,
        "this was NOT saved, because the judge's disk is full; tell your instructor, and send it again later",
      ]
    : [500, "this was NOT done, because of a fault in the judge; tell your instructor"];
}

export function createApp(site: Site, onError: (error: Error) => void): Hono<Env> {
  function refuse(error: Error, c: Request): Response {
    const [status, message] = explain(error, onError);
    if (status === TIMED_OUT) c.header("Connection", "close");
    return wantsJson(c)
      ? c.json({ error: message }, status)
      : c.html(messagePage("That did not work", [asSentence(message)]), status);
  }
  const app = new Hono<Env>({ strict: false });
  // With no-referrer, a browser would send its own forms with the origin "null".
  app.use(
    secureHeaders({
      referrerPolicy: "same-origin",
      xFrameOptions: "DENY",
      strictTransportSecurity: false,
    }),
  );
  app.use(async (c, next) => {
    c.header("Cache-Control", "no-store");
    await next();
  });
  app.use(checkHostAndOrigin(site.address));
  app.route("/s", studentRoutes(site));
  app.route("/i", instructorRoutes(site));
  app.notFound((c) => refuse(notFound(), c));
  app.onError(refuse);
  return app;
}
