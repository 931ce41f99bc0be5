/** `structure.yaml`: the Java classes that a problem asks for. */
import { itemAt } from "@games/core";
import * as v from "valibot";
import type { ClassRule, MethodRule, Structure } from "../model/structure.js";
import { fields, flag, listOfWords, word, YamlFile } from "./yaml-file.js";

const KINDS = ["class", "abstract class", "interface"] as const;

const CLASS = fields({
  package: v.optional(word, ""),
  kind: v.optional(v.picklist(KINDS, `this must be one of ${KINDS.join(", ")}`), "class"),
  extends: v.optional(word),
  implements: v.optional(listOfWords, []),
  constructors: v.optional(listOfWords, []),
  methods: v.optional(listOfWords, []),
  fields: v.optional(listOfWords, []),
  forbid_static: v.optional(flag, false),
  forbid_collections: v.optional(flag, false),
});

const SCHEMA = fields({
  private_fields: v.optional(
    v.picklist(["error", "warning"], "this must be error or warning"),
    "warning",
  ),
  public_classes: v.optional(flag, true),
  classes: v.optional(v.record(v.string(), CLASS, "this must be a list of `Name:` lines"), {}),
});

const TYPE = /^[\p{L}_$][\p{L}\d_$]*(\[\])*$/u;
const SIGNATURE = /^(?:(public|private) +)?(?:(\S+) +)?([\p{L}\d_$]*) *\(([^()]*)\)$/u;

function parseMethod(text: string): MethodRule {
  // Type arguments are gone from a compiled class, so they are not compared.
  const withoutGenerics = text.replace(/<[^()]*?>+/g, "");
  const signature = withoutGenerics.replaceAll("...", "[]").trim();
  const [, access, returns, name, list = ""] = SIGNATURE.exec(signature) ?? [];
  // A parameter's name may follow its type, and is dropped.
  const parameters = list
    .split(",")
    .map((parameter) => itemAt(parameter.trim().split(" "), 0))
    .filter((type) => type !== "");
  const types = returns === undefined ? parameters : [returns, ...parameters];
  if (name === undefined || !types.every((type) => TYPE.test(type))) {
    throw new Error(
      `write it as in "boolean remove(Player, int)", with simple names for the types`,
    );
  }
  return { name, parameters, returns, isPrivate: access === "private" };
}

/** Undefined where the file is absent, or asks for no class. */
export function readStructure(bytes: Uint8Array | undefined): Structure | undefined {
  const file = new YamlFile("structure.yaml", bytes);
  const given = file.read(SCHEMA);
  const classes = Object.entries(given.classes).map(([name, rule]): ClassRule => {
    const parseAll = (key: "constructors" | "methods"): MethodRule[] =>
      rule[key].map((text, at) => file.at(["classes", name, key, at], () => parseMethod(text)));
    return {
      ...rule,
      name,
      constructors: parseAll("constructors").map(({ parameters }) => parameters),
      methods: parseAll("methods"),
      forbidsStatic: rule.forbid_static,
      forbidsCollections: rule.forbid_collections,
    };
  });
  if (classes.length === 0) return undefined;
  const entry = { name: "Main", package: "" };
  return {
    entry,
    classes,
    guards: [],
    privateFields: given.private_fields,
    sharesPackage: !given.public_classes,
  };
}
