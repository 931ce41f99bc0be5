/** From the picks of a draft to a fight. */
import type { Seat } from "@games/core";
import { BattleFieldImpl } from "../battlefield.js";
import { BaseCard } from "../cards.js";
import type { FightAccount, FighterAccount } from "../fight-account.js";
import { Advanced, Beginner, type Player } from "../players.js";
import { CardRepositoryImpl } from "../repositories.js";
import { printedTotal, type Hand } from "./draft.js";

class DraftedCard extends BaseCard {}

const usernameOf = (seat: Seat): string => `Player ${seat}`;

function fighterOf({ type, cards }: Hand, seat: Seat): Player {
  const deck = new CardRepositoryImpl();
  cards.forEach(({ damage, health }, index) => {
    deck.add(new DraftedCard(`${index}`, damage, health));
  });
  const PlayerType = type === "beginner" ? Beginner : Advanced;
  return new PlayerType(deck, usernameOf(seat));
}

/** Runs the fight. The hand with less printed damage attacks first. On a tie, player 2 does. */
export function fightOut(firstHand: Hand, secondHand: Hand): FightAccount {
  const first = fighterOf(firstHand, 1);
  const second = fighterOf(secondHand, 2);
  const firstAttacks = printedTotal(firstHand, "damage") < printedTotal(secondHand, "damage");
  const battlefield = new BattleFieldImpl();
  return firstAttacks ? battlefield.fight(first, second) : battlefield.fight(second, first);
}

export function sideOf({ attacker, enemy }: FightAccount, seat: Seat): FighterAccount {
  return attacker.username === usernameOf(seat) ? attacker : enemy;
}
