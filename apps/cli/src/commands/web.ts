import { once } from "node:events";
import { sayOnStderr } from "../io/output.js";
import { siteOf } from "../net/addresses.js";
import { serveSite } from "../net/site-server.js";

export interface WebFlags {
  readonly port?: number;
  readonly lan?: true;
  readonly publicUrl?: string;
}

/** A browser keeps saved games by the address, so it should be the same each time. */
const USUAL_PORT = 8420;

export async function web({ port = USUAL_PORT, lan, publicUrl }: WebFlags): Promise<void> {
  const { server, network } = await serveSite({ port, lan: lan ?? false, publicUrl });
  sayOnStderr(`Open ${siteOf(network).href} in a browser. Ctrl-C stops the server.`);
  await once(server, "close");
}
