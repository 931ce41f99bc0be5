import { expect, test } from "vitest";
import { mayOrderByIdentity } from "./hash-order.js";

test.each([
  ["Set<Colour> all = new HashSet<>();", true],
  ["Set all = new HashSet();", true],
  ["cards.stream().collect(Collectors.groupingBy(Card::kind))", true],
  ["Map<String, Card> all = new HashMap<>();", false],
  ["Set<Card> all = new LinkedHashSet<>();", false],
])("whether %s needs a fresh JVM is %s", (text, expected) => {
  expect(mayOrderByIdentity([{ text }])).toBe(expected);
});
