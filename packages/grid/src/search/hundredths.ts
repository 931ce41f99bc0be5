/** "+5.8" for a score of 580 hundredths of a pawn or a man. */
export function describeHundredths(score: number): string {
  const units = (Math.abs(score) / 100).toFixed(1);
  if (Number(units) === 0) return units;
  return `${score > 0 ? "+" : "-"}${units}`;
}
