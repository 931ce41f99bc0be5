import { expect, test } from "vitest";
import { checkClass } from "./class-rules.js";
import { scanSource } from "./scan.js";

test.each([
  ["private", true],
  ["public static final", true],
  ["public static", false],
  ["public final", false],
])("whether a %s field is allowed is %s", (modifiers, isAllowed) => {
  const facts = {
    modifiers: ["public"],
    ancestors: [],
    constructors: [],
    methods: [],
    fields: [{ name: "count", modifiers: modifiers.split(" ") }],
  };
  const source = scanSource("Deck.java", "");
  const findings = checkClass({ name: "Deck", kind: "class" }, facts, source, {
    privateFields: "error",
  });
  expect(findings.map(({ message }) => message)).toEqual(
    isAllowed ? [] : ["the field Deck.count must be private"],
  );
});
