/**
 * What a guest keeps when its page is reloaded, so that it can go on while the host is unreachable.
 */
import * as v from "valibot";
import { STATE } from "./host-messages.js";
import { ACT, readMessage } from "./protocol.js";

/** Stores one text for one link. The text holds the secrets of the guest's seat. */
export interface GuestMemory {
  /** The text that was written last, if any. */
  read(): string | undefined;
  /** Replaces it. */
  write(text: string): void;
}

const REMEMBERED = v.object({
  state: STATE,
  /**
   * When the state arrived, by `Time.now()`. So that time must not restart when the page is
   * reloaded.
   */
  receivedAt: v.number(),
  unanswered: v.array(ACT),
});
export type Remembered = v.InferOutput<typeof REMEMBERED>;

/** Undefined where nothing was kept, or where it is damaged. */
export function recall(memory: GuestMemory | undefined): Remembered | undefined {
  const remembered = readMessage(REMEMBERED, memory?.read() ?? "");
  return typeof remembered === "string" ? undefined : remembered;
}
