import { once } from "node:events";
import path from "node:path";
import { reasonOf } from "@games/core/text";
import { builtInId } from "@games/table/internal";
import { sayOnStderr } from "../io/output.js";
import { siteOf } from "../net/addresses.js";
import { serveSite, type SiteFiles } from "../net/site-server.js";
import { writeSite } from "../net/write-site.js";

export interface WebFlags {
  readonly port?: number;
  readonly lan?: true;
  readonly publicUrl?: string;
  readonly out?: string;
}

/** A browser keeps saved games for each address, so the port should be the same each time. */
const USUAL_PORT = 8420;

async function filesFor(game: string | undefined): Promise<SiteFiles> {
  if (game === undefined || builtInId(game) !== undefined) return new Map();
  // The bundler is loaded only for a game that needs it.
  const { filesWithGame } = await import("../net/own-site.js");
  return filesWithGame(game);
}

function publish(folder: string, files: SiteFiles): void {
  try {
    writeSite(folder, files);
  } catch (error) {
    throw new Error(`cannot write the site into ${folder}: ${reasonOf(error)}`, { cause: error });
  }
  sayOnStderr(
    `The site is in ${path.resolve(folder)}. Put that folder on any web server; a browser cannot open it from the disk.`,
  );
}

export async function web(game: string | undefined, flags: WebFlags): Promise<void> {
  const { port = USUAL_PORT, lan = false, publicUrl, out } = flags;
  const files = await filesFor(game);
  if (out !== undefined) {
    publish(out, files);
    return;
  }
  const { server, network } = await serveSite({ port, lan, publicUrl }, files);
  sayOnStderr(`Open ${siteOf(network).href} in a browser. Ctrl-C stops the server.`);
  await once(server, "close");
}
