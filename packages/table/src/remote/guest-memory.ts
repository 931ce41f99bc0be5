/** What a guest keeps over a reload, so that it can go on while the host is out of reach. */
import * as v from "valibot";
import { STATE } from "./host-messages.js";
import { ACT, readMessage } from "./protocol.js";

/** Keeps one text for one link. It holds that seat's secrets. */
export interface GuestMemory {
  /** The text that was written last, if any. */
  read(): string | undefined;
  /** Replaces it. */
  write(text: string): void;
}

const REMEMBERED = v.object({
  state: STATE,
  /** By the `Time`, which must therefore go on over a reload. */
  receivedAt: v.number(),
  unanswered: v.array(ACT),
});
export type Remembered = v.InferOutput<typeof REMEMBERED>;

/** Undefined where nothing was kept, or where it is damaged. */
export function recall(memory: GuestMemory | undefined): Remembered | undefined {
  const remembered = readMessage(REMEMBERED, memory?.read() ?? "");
  return typeof remembered === "string" ? undefined : remembered;
}
