import { expect, test } from "vitest";
import { markEveryone } from "./mark-everyone.js";

test("a solution that seems to hang is put off until the others are marked", async () => {
  const events = [];
  const marker = {
    async mark(_student, label, { signal, onLongRun }) {
      if (label === "hangs") onLongRun();
      events.push(signal.aborted ? `${label} waits` : label);
      signal.throwIfAborted();
      return label;
    },
  };
  const labels = new Map(["hangs", "ann", "bob"].map((label) => [{}, label]));
  const results = await markEveryone(labels, marker, 1, {});
  expect(events).toEqual(["hangs waits", "ann", "bob", "hangs"]);
  expect([...results.values()]).toEqual(["hangs", "ann", "bob"]);
});
