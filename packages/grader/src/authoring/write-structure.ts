/** The `structure.yaml` that `init` writes. */
import { Document, isSeq, visit } from "yaml";
import { describeMethod, type ClassRule } from "../model/structure.js";

export function writeStructure(classes: readonly ClassRule[], arePublic: boolean): string {
  const filled = <T>(items: readonly T[] | undefined): readonly T[] | undefined =>
    items?.length ? items : undefined;
  const entries = classes.map(
    (rule) =>
      [
        rule.name,
        {
          package: rule.package || undefined,
          kind: rule.kind,
          extends: rule.extends,
          implements: filled(rule.implements),
          constructors: filled(
            rule.constructors?.map((parameters) => describeMethod({ name: rule.name, parameters })),
          ),
          methods: filled(rule.methods?.map(describeMethod)),
        },
      ] as const,
  );
  const document = new Document({
    private_fields: "warning",
    public_classes: arePublic,
    classes: Object.fromEntries(entries),
  });
  document.commentBefore =
    " Written from the reference. Each line can cost a student points, so delete\n whatever the statement does not demand.";
  visit(document, {
    Pair(_, { key, value }) {
      if (String(key) === "implements" && isSeq(value)) value.flow = true;
    },
  });
  return document.toString({ flowCollectionPadding: false });
}
