/** The least number up to `most` for which something holds, given that it holds from there on. */
export async function binarySearch(
  holds: (count: number) => Promise<boolean>,
  most: number,
): Promise<number> {
  let low = 0;
  let high = most;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (await holds(middle)) high = middle;
    else low = middle + 1;
  }
  return high;
}
