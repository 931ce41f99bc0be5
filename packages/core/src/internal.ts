/**
 * What this project's own packages and apps share. It may change in any release.
 * @hidden
 * @packageDocumentation
 */
export { checkGestures, checkView } from "./check-view.js";
export { placeLabels, type PlacedLabels } from "./labels.js";
export {
  borderAt,
  HEXAGON_ROW,
  hexagonAt,
  partAt,
  rowShift,
  shadeOfHexagon,
  type GridPart,
} from "./layouts.js";
export { objectOf, oneOf, pairOf, SEAT, viewSchemas, type Schema } from "./view-schema.js";
