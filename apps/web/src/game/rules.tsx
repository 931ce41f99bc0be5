import { describeHelp, describeRules, type Snapshot } from "@games/table";
import type { JSX } from "preact";

/** Help on how to point, with only the sentences that apply to this game. */
function pointingHelp({ view, turn }: Snapshot): string {
  if (view.cards) {
    return "Tap or click a card. With the keyboard, go to it with Tab and take it with Enter.";
  }
  const gestures = turn?.gestures ?? [];
  const sentences = [
    gestures.some(({ path }) => path.length > 1)
      ? "Drag a piece, or tap it and then its square."
      : "Tap or click where you want to play.",
    "With the keyboard, go to the board with Tab, point with the arrow keys and pick with Enter.",
  ];
  if (gestures.some(({ path, variant }) => path.length === 1 && variant !== undefined)) {
    sentences.push("R or a right click turns what you are placing.");
  }
  return sentences.join(" ");
}

export function Rules({ scene }: { scene: Snapshot }): JSX.Element {
  return (
    <details class="rules">
      <summary>Rules</summary>
      {[...describeRules(scene), pointingHelp(scene)].map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {scene.turn && <p>{describeHelp(scene.turn)}</p>}
    </details>
  );
}
