/** Whole games between clumsy people on bad lines. Nothing may happen that nobody meant. */
import { battleship } from "@games/battleship";
import { createRandom, Match, range } from "@games/core";
import { connectFour, nim } from "@games/grid";
import { expect, test } from "vitest";
import { Controls, Guest, Host, Table } from "../index.js";
import { DoubleTapGuard } from "../internal.js";
import { fakeTime, settle, thinker } from "../table.test-support.js";

const GAMES = [
  // In Nim the same move stays legal, so a doubled one would be played.
  [nim, { heaps: "5,5" }],
  [connectFour, { rows: "4", columns: "4", "in-a-row": "3" }],
  [battleship, { fleet: "2,1", width: "4", height: "4" }],
];
const CLOCK = { initialMs: 40_000, incrementMs: 0 };
const WORDS = ["undo", "undo", "draw", "decline", "rematch", "resign"];

const positionIn = ({ moment, log }) => JSON.stringify([moment.game, log.map(({ text }) => text)]);

/** The fleets that a snapshot shows, by their owners. */
const fleetsIn = ({ view }) =>
  view.grids.flatMap(({ owner, cells }) =>
    owner && cells.flat().some(({ piece }) => piece) ? owner : [],
  );

/** Holds what the table does against what the players meant. */
class Referee {
  tally = { moves: 0, dropped: 0, endings: 0 };
  #meant = new Map();
  #finalGames = new Set();

  /** A doubled action is meant once. */
  mean(seen, seat, { type, move }) {
    const key =
      type === "move"
        ? `${seat} ${move} ${positionIn(seen)}`
        : `${seat} ${type} ${seen.moment.game}`;
    this.#meant.set(key, (this.#meant.get(key) ?? 0) + 1);
  }

  watch(table) {
    const look = () => [table.snapshot(1), table.snapshot(2)];
    let before = look();
    table.subscribe(() => {
      const now = look();
      if (now[0].moment.game === before[0].moment.game) this.#check(before, now[0], table.record);
      before = now;
    });
  }

  checkShown(snapshot) {
    if (!snapshot.outcome) {
      expect(fleetsIn(snapshot).filter((owner) => owner !== snapshot.viewer)).toEqual([]);
    }
  }

  #check(before, now, { moves }) {
    const [{ mover, log, outcome }] = before;
    const { game } = now.moment;
    if (now.log.length > log.length) {
      const key = `${mover} ${moves.at(-1)} ${positionIn(before[mover - 1])}`;
      expect(this.#meant.get(key) ?? 0, `${key} was meant`).toBeGreaterThan(0);
      this.#meant.set(key, this.#meant.get(key) - 1);
      this.tally.moves++;
    }
    if (this.#finalGames.has(game)) {
      expect(now.outcome, "an ending that showed secrets").toBeDefined();
    }
    if (outcome || !now.outcome) return;
    this.tally.endings++;
    if (now.hasSecrets) this.#finalGames.add(game);
    const asked = (seat, type) => this.#meant.has(`${seat} ${type} ${game}`);
    const { winner, by } = now.outcome;
    if (by === "resignation") expect(asked(3 - winner, "resign"), "the loser resigned").toBe(true);
    for (const seat of by === "agreement" ? [1, 2] : []) {
      expect(asked(seat, "draw") || asked(seat, "rematch"), `player ${seat} agreed`).toBe(true);
    }
  }
}

/** A table that can be laid again from what it saved, as after a reload or a restart. */
function lastingTable(definition, choices, random, time, referee, options) {
  let saved = { record: Match.start(definition, { seed: 1, choices }).record };
  return () => {
    const ports = { time, thinker, freshSeed: () => random.int(1e9) };
    const match = Match.resume(definition, saved.record);
    const table = new Table(match, ports, {
      choices,
      clock: CLOCK,
      history: saved.history,
      ...options,
    });
    table.subscribe(() => (saved = { record: table.record, history: table.history }));
    referee.watch(table);
    return table;
  };
}

/** Each direction keeps its order, as TCP does, and a message waits until it is delivered. */
function slowWire(hostNow) {
  const wire = { toHost: [], toGuest: [], cut: () => undefined };
  wire.dial = (listener) => {
    let isCut = false;
    const carry = (queue, deliver) => queue.push(() => isCut || deliver());
    const cut = () => {
      if (isCut) return;
      isCut = true;
      atHost.closed();
      listener.closed(1006, "");
    };
    const atHost = hostNow().admit({
      send: (text) => carry(wire.toGuest, () => listener.message(text)),
      hangUp: cut,
    });
    wire.cut = cut;
    return { send: (text) => carry(wire.toHost, () => atHost.message(text)), hangUp: cut };
  };
  wire.drain = async () => {
    while (wire.toHost.length + wire.toGuest.length > 0) {
      (wire.toHost.shift() ?? wire.toGuest.shift())();
    }
    await settle();
  };
  return wire;
}

function actionIn({ turn, outcome }, random) {
  if (outcome) return { type: random.pick(["rematch", "rematch", "undo"]) };
  if (turn && random.float() < 0.85) return { type: "move", move: random.pick(turn.legalMoves) };
  return random.float() < 0.3 ? { type: random.pick(WORDS) } : undefined;
}

async function playRemotely(definition, choices, random, referee) {
  const time = fakeTime();
  const lay = lastingTable(definition, choices, random, time, referee, { isRemote: true });
  const sides = { host: new Host(lay(), 1, time) };
  const wire = slowWire(() => sides.host);
  let kept;
  const memory = { read: () => kept, write: (text) => (kept = text) };
  const join = async (isAnswered) => {
    const joining = Guest.join(wire.dial, time, "", memory);
    if (isAnswered) await wire.drain();
    else time.pass(1000);
    sides.guest = await joining;
  };
  await join(true);

  // A player decides on what the screen shows, and the finger lands some steps later.
  const fingers = [];
  const decide = (side) => {
    const seen = sides[side].snapshot();
    const action = actionIn(seen, random);
    if (!action) return;
    referee.mean(seen, seen.you, action);
    const land = async () => {
      const { refused } = await sides[side].act(seen.you, action, seen.moment);
      if (refused === "out-of-turn") referee.tally.dropped++;
    };
    fingers.push(...range(1 + random.int(2)).map(() => land));
  };
  const restartHost = () => {
    sides.host.close();
    sides.host = new Host(lay(), 1, time);
  };
  const reloadGuest = () => (sides.guest.close(), join(random.float() < 0.5));
  const common = [
    () => decide("host"),
    () => decide("guest"),
    () => void fingers.splice(random.int(fingers.length || 1), 1)[0]?.(),
    () => void fingers.shift()?.(),
    () => wire.toHost.shift()?.(),
    () => wire.toGuest.splice(0, 3).forEach((deliver) => deliver()),
  ];
  const rare = [
    () => wire.cut(),
    () => time.pass(500),
    () => time.pass(5000),
    restartHost,
    reloadGuest,
  ];
  for (let step = 0; step < 500; step++) {
    await random.pick(random.float() < 0.08 ? rare : common)();
    for (const side of Object.values(sides)) referee.checkShown(side.snapshot());
    if (!sides.guest.snapshot().outcome) expect(sides.guest.saved).toBeUndefined();
  }

  time.pass(500);
  await wire.drain();
  const [atHost, atGuest] = [sides.host.snapshot(), sides.guest.snapshot()];
  expect([atGuest.moment, atGuest.outcome, atGuest.score]).toEqual([
    atHost.moment,
    atHost.outcome,
    atHost.score,
  ]);
  expect(atGuest.sending).toBeUndefined();
}

function playTogether(definition, choices, random, referee) {
  const time = fakeTime();
  const lay = lastingTable(definition, choices, random, time, referee, {});
  let table, controls;
  const reload = () => {
    controls?.stop();
    table?.close();
    table = lay();
    table.open();
    controls = new Controls(table, { changed: () => undefined, failed: expect.unreachable });
  };
  reload();

  /** What a tap does on the screen as it is now. A second half does that too, but means nothing. */
  const tap = (isMeant) => {
    const { scene, question, handOver, isLastLook, picker } = controls;
    const mean = (seat, action) => isMeant && referee.mean(scene, seat, action);
    if (question) {
      const answer = random.pick(question.answers);
      mean(answer.seat ?? scene.viewer, answer.action);
      return controls.answer(answer);
    }
    if (handOver || (isLastLook && random.float() < 0.7)) return controls.continueHandOver();
    const action = actionIn(scene, random);
    if (action?.type === "move") {
      mean(scene.mover, action);
      picker.suggest(action.move);
      return controls.pick();
    }
    if (action?.type === "draw" && (scene.viewer || scene.offers.draw)) {
      mean(scene.viewer ?? 3 - scene.offers.draw, action);
    }
    if (action) controls.press(action);
  };
  const guard = new DoubleTapGuard(0);
  for (let step = 0; step < 300; step++) {
    const { viewer } = controls.scene;
    const { screen } = controls;
    time.pass(random.pick([500, 500, 500, 6000]));
    const isOnTime = screen === controls.screen;
    if (guard.admits({ x: 0, y: 0 }, controls.screen, time.now()) && isOnTime) tap(true);
    if (guard.admits({ x: 0, y: 0 }, controls.screen, time.now() + 100)) {
      tap(screen === controls.screen);
    } else referee.tally.dropped++;
    referee.checkShown(controls.scene);
    const hasChangedHands =
      viewer && controls.scene.viewer !== viewer && controls.scene.log.length > 0;
    if (hasChangedHands) expect(controls.handOver, "the board is hidden").toBeDefined();
    if (random.float() < 0.03) reload();
  }
}

test.each([
  ["remotely", playRemotely],
  ["at one screen", playTogether],
])("%s, only what was meant is played, and no secret is shown", async (where, play) => {
  for (const [definition, choices] of GAMES) {
    const tally = { moves: 0, dropped: 0, endings: 0 };
    for (const seed of range(6)) {
      const referee = new Referee();
      await play(definition, choices, createRandom(where, definition.id, seed), referee);
      for (const name in tally) tally[name] += referee.tally[name];
    }
    // The games must have gone far enough to prove something.
    for (const [name, count] of Object.entries(tally)) {
      expect(count, `${definition.id}: ${name}`).toBeGreaterThan(10);
    }
  }
});
