import { quote, reasonOf } from "@games/core/text";
import { type Result } from "@games/grader";
import { readForSending } from "@games/grader/serving";
import { setTimeout as sleep } from "node:timers/promises";
import type { ExitStatus } from "../failure.js";
import type { AttemptState } from "../server/attempt-state.js";
import { printResult } from "./print-result.js";
import { print, watch, type Watching } from "./terminal.js";

export interface SubmitFlags {
  readonly json?: true;
  readonly name?: string;
  readonly verbose?: true;
}

const ANSWER_SECONDS = { upload: 300, state: 20 };
/**
 * How many times in a row to ask again, a second apart, when the server does not answer. It may be
 * restarting.
 */
const MOST_RETRIES = 30;
const RETRY_MS = 1000;

class NoAnswer extends Error {}

async function ask<Answer>(url: URL, body?: FormData): Promise<Answer> {
  const request = {
    ...(body && { method: "POST", body }),
    headers: { accept: "application/json" },
    // Never follow a redirect. The link is a secret, and another address could belong to somebody
    // else.
    redirect: "error",
    signal: AbortSignal.timeout(1000 * (body ? ANSWER_SECONDS.upload : ANSWER_SECONDS.state)),
  } as const;
  const response = await fetch(url, request).catch((error: unknown) => {
    throw new NoAnswer(
      `${url.origin} does not answer: ${reasonOf((error as Error).cause ?? error)}`,
    );
  });
  const answer = (await response.json().catch(() => {
    throw new NoAnswer(
      `${url.origin} answers with status ${response.status}, and not as a judge does`,
    );
  })) as Answer & { error?: string };
  if (!response.ok) {
    throw new Error(answer.error ?? `${url.origin} answers with status ${response.status}`);
  }
  return answer;
}

/** The link may be that of any of the student's pages. */
function uploadAddress(link: string, problem: string | undefined): URL {
  const url = URL.canParse(link) ? new URL(link) : undefined;
  const [, top, inLink] = /^(\/s\/[^/]+)(?:\/([^/]+))?/.exec(url?.pathname ?? "") ?? [];
  if (!url || top === undefined) {
    throw new Error(
      `${quote(link)} is no student's link; one looks like http://127.0.0.1:8451/s/…`,
    );
  }
  const name = problem === undefined ? inLink : encodeURIComponent(problem);
  return new URL(name === undefined ? top : `${top}/${name}`, url);
}

async function waitForResult(page: URL, { showProgress }: Watching): Promise<Result> {
  for (let failures = 0; ;) {
    try {
      const { waiting, result } = await ask<AttemptState>(new URL(`${page.href}/state`));
      if (result) return result;
      if (waiting) showProgress(waiting.text, waiting.done, waiting.total);
      failures = 0;
    } catch (cause) {
      if (!(cause instanceof NoAnswer)) throw cause;
      if (++failures > MOST_RETRIES) {
        throw new Error(
          `${cause.message}; your work is saved, and its report will be at ${page.href}`,
          { cause },
        );
      }
      await sleep(RETRY_MS);
    }
  }
}

export async function submit(
  link: string,
  source: string,
  problem: string | undefined,
  flags: SubmitFlags,
): Promise<ExitStatus> {
  const address = uploadAddress(link, problem);
  const { name, bytes } = await readForSending(source);
  const form = new FormData();
  form.set("name", flags.name ?? "");
  form.set("files", new Blob([new Uint8Array(bytes)]), name);
  const page = new URL((await ask<{ page: string }>(address, form)).page, address);
  print(`Saved. Its page is ${page.href}\n`, 2);

  return watch(flags, async (watching) => {
    const stopped = new Promise<never>((_, reject) => {
      watching.signal.addEventListener("abort", reject);
    });
    const result = await Promise.race([waitForResult(page, watching), stopped]);
    watching.stopProgress();
    return printResult(result, flags);
  });
}
