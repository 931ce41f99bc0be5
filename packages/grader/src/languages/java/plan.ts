/**
 * Decides which Java sources to compile and run, and collects the findings that need no compiling.
 */
import type { Files } from "../../files/files.js";
import { warning, type Finding } from "../../model/result.js";
import type { Structure } from "../../model/structure.js";
import { findController, noController } from "../driver.js";
import type { BuildContext } from "../language.js";
import { givenSources, isGiven, prefixIn, problemSources } from "./given.js";
import { adviseOnMain, locateClasses, noMainError, prefixWarning } from "./locate.js";
import type { JavaSource } from "./scan.js";
import { selectSources, type Selection } from "./select.js";
import { adviseOnFiles, adviseOnFolders } from "./upload-advice.js";

export interface Plan {
  readonly selection: Selection;
  /** The student's, and the problem's own. */
  readonly sources: readonly JavaSource[];
  /**
   * The sources that must compile for testing to be possible. Others are left out if they have
   * errors.
   */
  readonly essentials: readonly JavaSource[];
  readonly main: JavaSource | undefined;
  /** The controller class. Present only if the tests call it instead of running `main`. */
  readonly controller: { readonly source: JavaSource; readonly name: string } | undefined;
  /** The required classes. Present only if they are checked for this solution. */
  readonly structure: Structure | undefined;
  readonly findings: readonly Finding[];
}

function structureToCheck(
  { problem, checksStructure }: BuildContext,
  { classSources }: Selection,
): Structure | undefined {
  const isChecked =
    checksStructure === "always" || (checksStructure !== "never" && classSources.size > 0);
  return isChecked ? problem.structure : undefined;
}

function checkEntry(
  { selection, main, controller, structure }: Omit<Plan, "findings">,
  { problem, through, tests }: BuildContext,
): Finding[] {
  if (tests.length === 0) return [];
  if (through === "classes" && !controller) return [noController(problem.controller?.className)];
  if (!main) {
    const finding = noMainError(selection.mains, problem.structure?.entry.name ?? "Main");
    return [controller ? warning(finding.message) : finding];
  }
  return structure && selection.classSources.size > 0 && !isGiven(main)
    ? adviseOnMain(main, structure)
    : [];
}

export function makePlan(files: Files, context: BuildContext): Plan {
  const { problem, through, tests } = context;
  const selection = selectSources(files, context);
  const { mains, classSources } = selection;
  const structure = structureToCheck(context, selection);
  const given = problemSources(problem, selection.sources, classSources);
  const givenMain = given.find(({ mainClass }) => mainClass !== undefined);
  const main = givenMain ?? (mains.length === 1 ? mains[0] : undefined);
  const controllerName = problem.controller?.className;
  const candidates = [...classSources.values(), ...selection.sources];
  const controller =
    through === "main" ? undefined : findController(candidates, problem.controller);
  const needsMain = main && !controller && tests.length > 0;
  const essentials = [
    ...selection.classes,
    ...(controller ? [controller.source] : []),
    ...(needsMain ? [main] : []),
  ];
  const plan = {
    selection,
    sources: [...selection.sources, ...given],
    essentials,
    main,
    controller,
    structure,
  };

  // Without the controller class, the tests run Main instead. So a missing controller is the first
  // thing that the student should fix.
  const lacksController = controllerName !== undefined && !controller && through === undefined;
  const isUrgent = (finding: Finding): boolean =>
    lacksController && finding.class === controllerName;
  const prefix = prefixIn(selection.sources, givenSources(problem));
  const onPrefix = prefix === "" ? [] : [prefixWarning(prefix)];
  const located = structure ? locateClasses(selection, structure) : onPrefix;
  const hasPackages =
    classSources.size > 0 && problem.structure?.classes.some((rule) => rule.package !== "");
  // The report starts with an error that names no class, so removing the class moves this one up.
  const asLeading = (finding: Finding): Finding => ({
    ...finding,
    severity: "error",
    class: undefined,
  });
  const findings = [
    ...located.map((finding) => (isUrgent(finding) ? asLeading(finding) : finding)),
    ...checkEntry(plan, context),
    ...(hasPackages ? adviseOnFolders(selection.sources) : []),
    ...adviseOnFiles(selection.sources, files),
    ...selection.findings,
  ];
  return { ...plan, findings };
}
