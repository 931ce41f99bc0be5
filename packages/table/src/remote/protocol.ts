/** What a host and a guest say to each other: a table's snapshots and actions, as JSON text. */
import * as v from "valibot";

/** The protocol's version. Raise it for any change that an older release would misread. */
export const PROTOCOL = 1;

/**
 * Why a host closes a connection, as WebSocket close codes. A guest gives up after any of the first
 * three, and connects again after the others.
 */
export const CLOSE_CODES = {
  /** The link is not this game's. */
  wrongSecret: 4001,
  /** The two sides speak different versions. */
  otherProtocol: 4002,
  /** A message could not be read. */
  badMessage: 4003,
  /** Too many messages, or connections. */
  tooMany: 4004,
  /** The host has stopped, and may resume. */
  hostLeft: 4005,
} as const;

/** The most characters that a host takes in a move or a name. */
export const LONGEST_TEXT = 500;
const LONGEST_PATH = 60;

export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const TYPED = v.pipe(v.string(), v.maxLength(LONGEST_TEXT));

const ACTION = v.variant("type", [
  v.object({ type: v.literal("move"), move: TYPED }),
  v.object({ type: v.picklist(["typed", "check"]), text: TYPED }),
  v.object({ type: v.picklist(["undo", "redo", "resign", "rematch", "draw", "decline"]) }),
]);

/** An action carries this, so that one that comes late is not applied to another position. */
export const MOMENT = v.object({
  game: COUNT,
  ply: COUNT,
  undos: v.optional(COUNT),
  offers: v.optional(COUNT),
});

/** An action, and the moment at which its player made it. */
export const ACT = v.object({ type: v.literal("act"), at: MOMENT, action: ACTION });

const GUEST_MESSAGE = v.variant("type", [
  ACT,
  v.object({ type: v.literal("look-back"), ply: COUNT }),
  v.object({ type: v.literal("name"), name: TYPED }),
  v.object({ type: v.literal("ping") }),
]);
export type GuestMessage = v.InferOutput<typeof GUEST_MESSAGE>;

/** Parses and checks a message. For a bad one, it returns a string that says what is wrong. */
export function readMessage<Message extends object>(
  schema: v.GenericSchema<unknown, Message>,
  text: string,
): Message | string {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return "it is not JSON";
  }
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const path = v.getDotPath(result.issues[0]);
  if (path === null) return "its content is wrong";
  // These words may become a WebSocket's close reason, which must be short.
  const safePath = path.replace(/[^\w.]/g, "").slice(0, LONGEST_PATH);
  return `its ${safePath} is wrong`;
}

export const readGuestMessage = (text: string): GuestMessage | string =>
  readMessage(GUEST_MESSAGE, text);
