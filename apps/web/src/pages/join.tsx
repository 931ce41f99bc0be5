/** A seat at a friend's table. The address is the link, so a reload comes back to it. */
import { parseRecord, type Match } from "@games/core";
import { Guest, tellOffers } from "@games/table";
import { offerToAnswer, readLink } from "@games/table/internal";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { GameView } from "../game/game-view.js";
import { ReviewView } from "../game/review-view.js";
import { Downloads } from "../parts/downloads.js";
import { useRedraw } from "../parts/hooks.js";
import { Loaded } from "../parts/loaded.js";
import { NameForm } from "../parts/name-form.js";
import { dialOf } from "../ports/dial.js";
import { guestMemory } from "../ports/guest-memory.js";
import { loadMatch } from "../ports/load-match.js";
import { addJoined, forgetJoined } from "../ports/saved-games.js";
import { readText, writeText } from "../ports/storage.js";
import { time } from "../ports/time.js";

/** The host's record is not trusted, so it is replayed. */
async function matchOfSent(saved = ""): Promise<Match> {
  const record = parseRecord(saved);
  return loadMatch(record);
}

async function keep(saved: string): Promise<void> {
  const { record } = await matchOfSent(saved);
  if (record.ending) addJoined(record);
}

async function forget(saved: string): Promise<void> {
  const { record } = await matchOfSent(saved);
  forgetJoined(record);
}

function keepFinishedGames(guest: Guest): void {
  const keepAll = (): void => {
    // A game that cannot be kept, such as a module's, can still be played.
    for (const saved of guest.finishedGames) keep(saved).catch(() => undefined);
    if (guest.takenBack !== undefined) forget(guest.takenBack).catch(() => undefined);
  };
  guest.subscribe(keepAll);
  keepAll();
}

function GuestGame({ guest }: { guest: Guest }): JSX.Element {
  const [isReviewing, setReviewing] = useState(false);
  const redraw = useRedraw();
  useEffect(() => guest.subscribe(redraw), [guest]);
  const { saved } = guest;
  const snapshot = guest.snapshot();
  if (!isReviewing) {
    const name = readText("name");
    const rename = (chosen: string): void => {
      writeText("name", chosen);
      guest.rename(chosen);
      redraw();
    };
    return (
      <>
        {name === undefined && (
          <div class="panel banner">
            <NameForm label="Your name, for your friend to see" name="" onName={rename} />
          </div>
        )}
        <GameView
          table={guest}
          review={() => {
            setReviewing(true);
          }}
        >
          {name !== undefined && (
            <details>
              <summary>Change your name</summary>
              <NameForm label="Your name" name={name} onName={rename} />
            </details>
          )}
          {saved !== undefined && (
            <Downloads recordNow={() => parseRecord(saved)} format={undefined} />
          )}
        </GameView>
      </>
    );
  }
  const back = (
    <button
      onClick={() => {
        setReviewing(false);
      }}
    >
      Back to the game
    </button>
  );
  return (
    <>
      {offerToAnswer(snapshot) && (
        <p class="panel banner" role="alert">
          {tellOffers(snapshot)} {back}
        </p>
      )}
      <Loaded load={() => matchOfSent(saved)}>
        {(match) => <ReviewView match={match}>{back}</ReviewView>}
      </Loaded>
    </>
  );
}

export function JoinPage(): JSX.Element {
  const join = async (): Promise<Guest> => {
    const address = readLink(location.href);
    const memory = guestMemory(address.protocols.join());
    const guest = await Guest.join(dialOf(address), time, readText("name"), memory);
    keepFinishedGames(guest);
    return guest;
  };
  return (
    <Loaded
      load={join}
      dispose={(guest) => {
        guest.close();
      }}
    >
      {(guest) => <GuestGame guest={guest} />}
    </Loaded>
  );
}
