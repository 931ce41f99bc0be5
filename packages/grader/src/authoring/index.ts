/**
 * Writes and checks problems: as folders from a right solution, or in code.
 * @packageDocumentation
 */
export type { Controller, OtherEdition, PartName, Reasoning, Throwing } from "../model/problem.js";
export type { Rule } from "../model/rule.js";
export type { Session, StartSession, Transcript } from "@games/core";
export {
  call,
  create,
  KEPT,
  method,
  type ClassRule,
  type Expectation,
  type Expression,
  type Guard,
  type MethodRule,
  type Structure,
} from "../model/structure.js";
export { createRule, type RuleSettings } from "../rules/scheme.js";
export { generateTests, type GenerateOptions } from "./generate.js";
export { initProblem, type Initialized, type InitOptions } from "./init.js";
export { runReference, type ReferenceRun } from "./run-reference.js";
export {
  scriptedProblem,
  type Generators,
  type NamedCase,
  type ScriptedProblem,
  type Step,
} from "./scripted.js";
export { describeStrength, verifyProblem, type Verification } from "./verify.js";
export type { AuthoringOptions } from "./work.js";
