/** The `structure.yaml` that `init` writes. */
import { Document, isSeq, visit } from "yaml";
import type { Described } from "../languages/language.js";
import { describeMethod, type ClassRule } from "../model/structure.js";

/** Keeps what all the right solutions share, since the statement cannot demand anything else. */
export function whatAllHave([first, ...others]: readonly Described[]): Described {
  const classes = (first?.classes ?? []).flatMap((rule) => {
    const counterparts = others.map((other) =>
      other.classes.find(({ name, kind }) => name === rule.name && kind === rule.kind),
    );
    if (counterparts.includes(undefined)) return [];
    const shared = <T>(itemsOf: (each: ClassRule | undefined) => readonly T[] | undefined): T[] =>
      (itemsOf(rule) ?? []).filter((item) =>
        counterparts.every((counterpart) =>
          itemsOf(counterpart)?.some((each) => JSON.stringify(each) === JSON.stringify(item)),
        ),
      );
    return {
      ...rule,
      extends: counterparts.every((counterpart) => counterpart?.extends === rule.extends)
        ? rule.extends
        : undefined,
      implements: shared((each) => each?.implements),
      constructors: shared((each) => each?.constructors),
      methods: shared((each) => each?.methods),
    };
  });
  return { classes, arePublic: [first, ...others].every((each) => each?.arePublic) };
}

export function writeStructure({ classes, arePublic }: Described): string {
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
