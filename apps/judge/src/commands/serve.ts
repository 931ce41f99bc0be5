import { reasonOf } from "@games/core/text";
import {
  openClass,
  readClassSettings,
  type ServedClass,
  type ServingOptions,
} from "@games/grader/serving";
import { getRequestListener } from "@hono/node-server";
import { once } from "node:events";
import path from "node:path";
import { inspect } from "node:util";
import type { ExitStatus } from "../failure.js";
import { findProblem } from "../problems/index.js";
import {
  createServer,
  listen,
  parsePublicUrl,
  type Address,
  type AddressFlags,
} from "../server/address.js";
import { createApp } from "../server/app.js";
import { instructorPath, studentPath } from "../server/context.js";
import { FormReader } from "../server/forms.js";
import { claimFolder, refuseSecondServer } from "../server/one-server.js";
import { parseTime } from "../server/time.js";
import { print, watch } from "./terminal.js";

export interface ServeFlags
  extends Omit<ServingOptions, "problems" | "findProblem" | "port" | "linkOf">, AddressFlags {
  readonly verbose?: true;
}

const PRACTICE_PROBLEM = "monsters";

function checkFlags(
  folder: string | undefined,
  { sandbox, lan, publicUrl, roster, due, latePenalty }: ServeFlags,
): void {
  if (sandbox === false && (folder ?? lan ?? publicUrl) !== undefined) {
    throw new Error(
      "--no-sandbox would run other people's code as you, so it goes only with practice on this machine: no folder, --lan or --public-url",
    );
  }
  if (folder === undefined && (roster ?? due ?? latePenalty) !== undefined) {
    throw new Error(
      "--roster, --due and --late-penalty need a folder to keep the class in, as in: games-judge serve my-class",
    );
  }
}

function greeting(
  { settings, notes }: ServedClass,
  address: Address,
  folder: string | undefined,
): string {
  const lines = [`Students: ${address.origin}${studentPath(settings.sharedKey)}`];
  if (folder !== undefined) {
    lines.push(`Instructor: ${address.instructorOrigin}${instructorPath(settings.instructorKey)}`);
  }
  if (folder !== undefined && settings.hasRoster) {
    lines.push(
      `Each student must use their own link, which is in ${path.join(folder, "links.csv")}.`,
    );
  }
  if (folder === undefined) lines.push("This is for practice, and nothing is kept.");
  if (address.origin.startsWith("http://127.")) {
    lines.push("These links work only on this machine; --lan opens them to your network.");
  }
  return `${[...lines, ...notes, "Ctrl-C stops the judge."].join("\n")}\n`;
}

/**
 * Runs the server. `problems` are those named with `--problem`. If there are none, an existing
 * class keeps the problems that it had.
 */
export async function serve(
  folder: string | undefined,
  problems: readonly string[],
  given: ServeFlags,
): Promise<ExitStatus> {
  checkFlags(folder, given);
  const publicUrl =
    given.publicUrl === undefined ? {} : { publicUrl: parsePublicUrl(given.publicUrl) };
  const flags = {
    ...given,
    ...publicUrl,
    due: given.due === undefined ? undefined : parseTime(given.due),
  };
  const stored = folder === undefined ? undefined : readClassSettings(folder);
  if (folder !== undefined && stored) await refuseSecondServer(folder, stored.port);
  const earlier = stored?.problems
    .filter(({ isClosed }) => !isClosed)
    .map(({ source }) => source) ?? [PRACTICE_PROBLEM];

  return watch(flags, async ({ signal, onLog }) => {
    const server = createServer(flags);
    const address = await listen(server, flags, stored?.port);
    const opening = openClass({
      ...flags,
      folder,
      onLog,
      problems: problems.length > 0 ? problems : earlier,
      findProblem: (source) => findProblem(source, flags.encoding),
      hidden: flags.key === undefined ? [] : [flags.key],
      port: address.port,
      linkOf: (key) => address.origin + studentPath(key),
    });
    const onError = (error: Error): void => {
      print(`games-judge: ${flags.verbose ? inspect(error) : reasonOf(error)}\n`, 2);
    };
    const ready = opening.then((served) =>
      createApp(
        { served, address, forms: new FormReader(), showTests: flags.showTests ?? false },
        onError,
      ),
    );
    // A request that comes while the class is being opened waits for it.
    const answer = getRequestListener(async (request, env) => (await ready).fetch(request, env), {
      overrideGlobalObjects: false,
    });
    server.on("request", (request, response) => void answer(request, response));
    try {
      await ready;
      const served = await opening;
      const release = folder === undefined ? undefined : await claimFolder(folder);
      print(greeting(served, address, folder), 2);
      if (!signal.aborted) await once(signal, "abort");
      await served.close();
      await release?.();
      return 0;
    } finally {
      server.close().closeAllConnections();
    }
  });
}
