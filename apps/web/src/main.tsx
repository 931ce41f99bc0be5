import { render } from "preact";
import { App, loadJudgePage } from "./app.js";
import { guardAgainstDoubleTaps } from "./parts/double-taps.js";
import { GAMES } from "./ports/site-games.js";
import { warmUpWorkers } from "./ports/thinking.js";

/** Long enough that the first page has the network to itself. */
const PREFETCH_AFTER_MS = 1000;

/** Fetches everything else, after which the site needs no network. */
async function prefetch(): Promise<void> {
  await Promise.all([...GAMES.ids.map(GAMES.load), loadJudgePage()]);
  await warmUpWorkers();
  // Browsers have service workers only on https and on this machine's own address.
  if ("serviceWorker" in navigator) await navigator.serviceWorker.register("offline.js");
}

guardAgainstDoubleTaps();
render(<App />, document.body);
setTimeout(() => {
  prefetch().then(
    () => {
      document.documentElement.dataset.loaded = "all";
    },
    // Whatever is missing is fetched when it is wanted, and a failure is reported then.
    () => undefined,
  );
}, PREFETCH_AFTER_MS);
