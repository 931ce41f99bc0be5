/** A seat at a friend's table. The address is the link, so a reload comes back to it. */
import { parseRecord, type Match } from "@games/core";
import { checkName, Guest, offerToAnswer, readLink, tellOffers } from "@games/table";
import type { JSX, TargetedEvent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { GameView } from "../game/game-view.js";
import { ReviewView } from "../game/review-view.js";
import { Downloads } from "../parts/downloads.js";
import { useRedraw } from "../parts/hooks.js";
import { Loaded } from "../parts/loaded.js";
import { dialOf } from "../ports/dial.js";
import { loadMatch } from "../ports/load-match.js";
import { readText, writeText } from "../ports/storage.js";
import { time } from "../ports/time.js";

/** As `checkName` has it. */
const LONGEST_NAME = 30;

async function loadFinished({ saved = "" }: Guest): Promise<Match> {
  const record = parseRecord(saved);
  return loadMatch(record);
}

function NameBox({ guest }: { guest: Guest }): JSX.Element {
  const onChange = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    try {
      const name = checkName(currentTarget.value);
      writeText("name", name);
      guest.rename(name);
      currentTarget.setCustomValidity("");
    } catch {
      currentTarget.setCustomValidity(`Use up to ${LONGEST_NAME} printable characters.`);
      currentTarget.reportValidity();
    }
  };
  return (
    <label class="question">
      Your name
      <input defaultValue={readText("name")} maxLength={LONGEST_NAME} onChange={onChange} />
    </label>
  );
}

function GuestGame({ guest }: { guest: Guest }): JSX.Element {
  const [isReviewing, setReviewing] = useState(false);
  const redraw = useRedraw();
  useEffect(() => guest.subscribe(redraw), [guest]);
  const { saved } = guest;
  const snapshot = guest.snapshot();
  if (!isReviewing) {
    return (
      <GameView
        table={guest}
        review={() => {
          setReviewing(true);
        }}
      >
        <NameBox guest={guest} />
        {saved !== undefined && (
          <Downloads recordNow={() => parseRecord(saved)} format={undefined} />
        )}
      </GameView>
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
      <Loaded load={() => loadFinished(guest)}>
        {(match) => <ReviewView match={match}>{back}</ReviewView>}
      </Loaded>
    </>
  );
}

export function JoinPage(): JSX.Element {
  const join = async (): Promise<Guest> => {
    const address = readLink(location.href);
    return Guest.join(dialOf(address), time, readText("name"));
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
