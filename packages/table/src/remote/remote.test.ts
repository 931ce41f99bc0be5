import { createRandom } from "@games/core";
import { battleship } from "@games/battleship";
import { nim } from "@games/grid";
import { expect, test } from "vitest";
import { GAME_IDS, Guest, Host, loadBuiltInGame, tellConnection, tellOffers } from "../index.js";
import { labelOf, readLink } from "../internal.js";
import { layTable, settle } from "../table.test-support.js";

/** A host and a guest on a wire in memory. `wire.cutsAt` may cut it as a message is sent. */
async function meet(definition, setUp = {}) {
  const { table, time } = layTable(definition, setUp);
  const host = new Host(table, 1, time);
  const wire = { cutsAt: () => false, rewrite: (text) => text };
  const dial = (listener) => {
    let isCut = false;
    const cut = (code = 1006, reason = "") => {
      isCut = true;
      queueMicrotask(() => (atHost.closed(), listener.closed(code, reason)));
    };
    const carry = (deliver) => {
      if (!isCut && wire.cutsAt()) cut();
      if (!isCut) queueMicrotask(deliver);
    };
    const atHost = host.admit({
      send: (text) => carry(() => listener.message(wire.rewrite(text))),
      hangUp: cut,
    });
    return { send: (text) => carry(() => atHost.message(text)), hangUp: () => isCut || cut() };
  };
  const guest = await Guest.join(dial, time, "Bob");
  await settle();
  const hostDoes = (type, text) => host.act(1, { type, text });
  const guestDoes = async (type, text) => {
    await settle();
    return guest.act(2, { type, text });
  };
  return { dial, table, time, host, guest, wire, hostDoes, guestDoes };
}

test.each(GAME_IDS)("a guest at %s sees what the table shows its seat, to the end", async (id) => {
  const { table, host, guest } = await meet(await loadBuiltInGame(id));
  const random = createRandom(id);
  for (let ply = 0; ply < 14 && !table.snapshot().outcome; ply++) {
    const mover = [host, guest][table.snapshot().mover - 1];
    await mover.act(1, { type: "move", move: random.pick(mover.snapshot().turn.legalMoves) });
    await settle();
    expect(guest.snapshot()).toEqual({
      ...table.snapshot(2),
      options: {},
      you: 2,
      connection: "connected",
    });
    expect(guest.saved === undefined).toBe(!table.snapshot().outcome);
  }
});

test("an undo needs consent, and goes back to the asker's last move", async () => {
  const { table, guest, hostDoes, guestDoes } = await meet(nim);
  expect((await guestDoes("undo")).message).toBe("There is nothing to undo.");
  hostDoes("typed", "a1");
  await settle();
  await guestDoes("typed", "b1");
  hostDoes("undo");
  expect([hostDoes("undo").refused, table.record.moves]).toEqual(["nothing-to-do", ["a1", "b1"]]);
  await guestDoes("decline");
  expect(guest.snapshot().offers).toEqual({ declined: "undo", declinedBy: 2 });
  hostDoes("undo");
  await guestDoes("undo");
  expect([table.record.moves, hostDoes("redo").refused]).toEqual([[], "nothing-to-do"]);
});

test("a rematch needs both, and swaps the seats with the names and the score", async () => {
  const { host, guest, hostDoes, guestDoes } = await meet(nim);
  hostDoes("resign");
  await guestDoes("rematch");
  expect(host.snapshot().outcome).toEqual({ winner: 2, by: "resignation" });
  hostDoes("rematch");
  await settle();
  expect(guest.snapshot()).toMatchObject({
    you: 1,
    mover: 1,
    names: ["Bob", ""],
    score: [0, 1, 0],
  });
  expect(host.snapshot().you).toBe(2);
});

test("the guest's clock runs between snapshots, and its time runs out at the host", async () => {
  const { time, guest, hostDoes } = await meet(nim, { clock: { initialMs: 5000, incrementMs: 0 } });
  hostDoes("typed", "a1");
  await settle();
  time.pass(2000);
  expect(guest.snapshot().clocks.leftMs).toEqual([5000, 3000]);
  time.pass(3000);
  await settle();
  expect(guest.snapshot().outcome).toEqual({ winner: 1, by: "time" });
});

test("however often the wire is cut, each move is played once", async () => {
  // The same move stays legal, so a move that was sent again would be played again.
  const { table, time, wire, guest, hostDoes, guestDoes } = await meet(nim, {
    choices: { heaps: "99,99" },
  });
  const random = createRandom("cuts");
  let cuts = 0;
  wire.cutsAt = () => random.float() < 0.25 && ++cuts > 0;
  const until = async (isDone) => {
    while ((await settle(), !isDone())) {
      if (table.snapshot().mover === 1) hostDoes("typed", "a1");
      time.pass(500);
    }
  };
  for (let round = 1; round <= 40; round++) {
    await until(() => guest.snapshot().turn && guest.snapshot().log.length === 2 * round - 1);
    let reply;
    void guestDoes("typed", "b1").then((came) => (reply = came));
    await until(() => reply);
    expect([reply, table.record.moves.filter((move) => move === "b1").length]).toEqual([{}, round]);
  }
  expect(cuts).toBeGreaterThan(30);
});

test("what is done while the wire is down waits, and is refused if it comes too late", async () => {
  const { time, wire, guest, hostDoes, guestDoes } = await meet(nim);
  wire.cutsAt = () => true;
  hostDoes("undo");
  guest.rename("Bo");
  await settle();
  const offer = guest.act(2, { type: "draw" });
  void guestDoes("typed", "b1");
  expect((await guestDoes("typed", "b2")).message).toMatch("Your last move is still on its way");
  hostDoes("typed", "a1");
  wire.cutsAt = () => false;
  time.pass(500);
  expect((await offer).message).toBe("The game moved on before that arrived, so it was not done.");
});

test("while the wire is down the guest's clock goes on, and a new name waits", async () => {
  const { table, time, wire, guest, hostDoes } = await meet(nim, {
    clock: { initialMs: 9000, incrementMs: 0 },
  });
  hostDoes("typed", "a1");
  await settle();
  wire.cutsAt = () => true;
  guest.rename("Bo 👩‍🚀");
  await settle();
  time.pass(400);
  expect(guest.snapshot()).toMatchObject({ connection: "lost", clocks: { leftMs: [9000, 8600] } });
  wire.cutsAt = () => false;
  time.pass(100);
  await settle();
  expect([table.record.names[1], labelOf(guest.snapshot(), 2)]).toEqual(["Bo 👩‍🚀", "Bo 👩‍🚀"]);
});

test("a reload while the host is away keeps the game and the promised move", async () => {
  const { table, time, wire, dial, hostDoes } = await meet(nim);
  let kept;
  const memory = { read: () => kept, write: (text) => (kept = text) };
  hostDoes("typed", "a1");
  const first = await Guest.join(dial, time, "", memory);
  wire.cutsAt = () => true;
  void first.act(2, { type: "typed", text: "b1" });
  first.close();
  const joining = Guest.join(dial, time, "", memory);
  await settle();
  time.pass(1000);
  expect(tellConnection((await joining).snapshot())).toMatch("Your move will be sent");
  wire.cutsAt = () => false;
  await settle();
  time.pass(500);
  await settle();
  expect(table.record.moves).toEqual(["a1", "b1"]);
});

test("a rematch in the middle of a game says that it is a draw, and both keep that game", async () => {
  const { host, guest, time, dial, hostDoes, guestDoes } = await meet(nim);
  hostDoes("typed", "a1");
  await guestDoes("rematch");
  expect(tellOffers(host.snapshot())).toBe(
    "Bob asked for a rematch. This game would end now, as a draw.",
  );
  guest.close();
  hostDoes("rematch");
  const [earlier] = (await Guest.join(dial, time)).finishedGames;
  expect(JSON.parse(earlier).ending).toEqual({ winner: 0, by: "agreement", after: 1 });
});

test("a guest can look back, and sees only its own fleet there", async () => {
  const { guest, hostDoes, guestDoes } = await meet(battleship, { choices: { fleet: "2" } });
  hostDoes("typed", "A1h");
  await guestDoes("typed", "C3v");
  hostDoes("typed", "J9");
  const { grids } = await guest.lookBack(1, 2);
  const countsOf = (field) =>
    grids.map(({ cells }) => cells.flat().filter((cell) => cell[field]).length);
  expect([countsOf("piece"), countsOf("mark")]).toEqual([
    [2, 0],
    [0, 0],
  ]);
});

test("a guest can tell a host that has left from a broken wire", async () => {
  const { host, guest } = await meet(nim);
  host.close();
  await settle();
  expect(tellConnection(guest.snapshot())).toMatch("The host has left.");
});

test("a fleet that is left to chance does not come from the record's seed", async () => {
  const fleetWith = async (usesFreshSeeds) => {
    const { table, hostDoes } = await meet(battleship, { usesFreshSeeds });
    hostDoes("typed", "random");
    return table.record.moves;
  };
  expect(await fleetWith(undefined)).not.toEqual(await fleetWith(false));
});

test("what a host sends stays text, and a snapshot that could not be drawn is refused", async () => {
  const { wire, guest, hostDoes } = await meet(nim);
  const failures = [];
  guest.subscribe((event) => event.error && failures.push(event.error.message));
  wire.rewrite = (text) => text.replace('"title":"Nim"', '"title":"\\u001b[2J\\nPlayer 1 wins!"');
  hostDoes("draw");
  await settle();
  expect(guest.snapshot().title).toBe("<U+001B>[2J<U+000A>Player 1 wins!");
  wire.rewrite = (text) => text.replace('"cells":[[', '"cells":[7,[');
  hostDoes("typed", "a1");
  await settle();
  expect(failures).toEqual([
    "the host sent a message that cannot be read: its snapshot.view.grids.0.cells.0 is wrong",
  ]);
});

test("a link gives the socket's address, behind a tunnel's path too", () => {
  const secret = "0123456789abcdef".repeat(2);
  expect(readLink(` https://example.org/games/#join=${secret}\n`)).toEqual({
    url: "wss://example.org/games/table",
    protocols: ["games-1", `secret-${secret}`],
  });
  expect(() => readLink(`http://127.0.0.1:1/#join=${secret.slice(1)}`)).toThrow(/not whole/);
  for (const [before, after] of ["<>", "()", " .", " ,", " !"]) {
    expect(readLink(`${before}http://a/#join=${secret}${after}`).protocols[1]).toBe(
      `secret-${secret}`,
    );
  }
  expect(() => readLink("file:///etc/passwd")).toThrow(/starts with http/);
});

test.each([
  ["holds though a move has crossed it", 0, "resignation"],
  ["does not end the game after the one that it was meant for", 1, undefined],
])("a resignation %s", (_, rematches, ending) => {
  const history = { rematches, score: [0, 0, 0] };
  const { table, time, type } = layTable(nim, { isRemote: true, history });
  const fromGuest = new Host(table, 1, time).admit({
    send: () => undefined,
    hangUp: () => undefined,
  });
  type("a1");
  const action = { type: "resign" };
  fromGuest.message(JSON.stringify({ type: "act", at: { game: 0, ply: 0 }, action }));
  expect(table.snapshot().outcome?.by).toBe(ending);
});

test("a guest is told when a game's end is taken back, and in which words", async () => {
  const { guest, hostDoes, guestDoes } = await meet(nim);
  await hostDoes("typed", "a1");
  await hostDoes("resign");
  await hostDoes("undo");
  await settle();
  const { saved } = guest;
  expect(tellOffers(guest.snapshot())).toBe("Player 1 asked to go on with the game.");
  expect(guest.takenBack).toBeUndefined();
  await guestDoes("undo");
  await settle();
  expect(saved).toMatch("resignation");
  expect([guest.saved, guest.takenBack]).toEqual([undefined, saved]);
});

test("a resignation that waits behind a move is told", async () => {
  const { guest, wire, hostDoes } = await meet(nim);
  await hostDoes("typed", "a1");
  await settle();
  wire.cutsAt = () => true;
  void guest.act(2, { type: "typed", text: "b1" });
  void guest.act(2, { type: "resign" });
  await settle();
  expect(tellConnection(guest.snapshot())).toMatch("Your resignation will be sent");
});
