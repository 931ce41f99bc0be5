import { BattleFieldImpl, type Battlefield } from "./battlefield.js";
import {
  cardTypes,
  playerTypes,
  type CardType,
  type CustomTypes,
  type PlayerType,
} from "./custom-types.js";
import { requirePresent } from "./guards.js";
import type { Player } from "./players.js";
import {
  CardRepositoryImpl,
  NULL_PLAYER,
  PlayerRepositoryImpl,
  type CardRepository,
  type PlayerRepository,
} from "./repositories.js";

/** The exam's commands. Each returns the message to print, or throws an `IllegalArgumentError`. */
export interface ManagerController {
  /** Creates a player with an empty deck. The type is `Beginner`, `Advanced` or one of your own. */
  addPlayer(type: string, username: string): string;
  /** Creates a card that nobody holds yet. The type is `Magic`, `Trap` or one of your own. */
  addCard(type: string, name: string): string;
  /** Puts an existing card in a player's deck. Several players may hold the same card. */
  addPlayerCard(username: string, cardName: string): string;
  /** Has two living players fight, and tells the health that each has left. */
  fight(attackUser: string, enemyUser: string): string;
  /** Every player with their health and their cards, without a final newline. */
  report(): string;
}

/** The parts of a controller that you can supply yourself. */
export interface ControllerOptions extends CustomTypes {
  /** Where players are kept. An empty `PlayerRepositoryImpl` by default. */
  readonly players?: PlayerRepository;
  /** Where all cards are kept, held or not. An empty `CardRepositoryImpl` by default. */
  readonly cards?: CardRepository;
  /** What settles a fight. A `BattleFieldImpl` by default. */
  readonly battlefield?: Battlefield;
}

/** The exam's {@link ManagerController}. */
export class ManagerControllerImpl implements ManagerController {
  readonly #playerTypes: Map<string, PlayerType>;
  readonly #cardTypes: Map<string, CardType>;
  readonly #players: PlayerRepository;
  readonly #cards: CardRepository;
  readonly #battlefield: Battlefield;

  /** A part that the options leave out is made new and empty. */
  constructor(options: ControllerOptions = {}) {
    this.#playerTypes = playerTypes(options);
    this.#cardTypes = cardTypes(options);
    this.#players = options.players ?? new PlayerRepositoryImpl();
    this.#cards = options.cards ?? new CardRepositoryImpl();
    this.#battlefield = options.battlefield ?? new BattleFieldImpl();
  }

  /** Creates a player with an empty deck. The type is `Beginner`, `Advanced` or one of your own. */
  addPlayer(type: string, username: string): string {
    // An unknown type becomes null, which the repository refuses with the exam's message.
    const Type = this.#playerTypes.get(type);
    this.#players.add(Type ? new Type(new CardRepositoryImpl(), username) : null);
    return `Successfully added player of type ${type} with username: ${username}`;
  }

  /** Creates a card that nobody holds yet. The type is `Magic`, `Trap` or one of your own. */
  addCard(type: string, name: string): string {
    const Type = this.#cardTypes.get(type);
    this.#cards.add(Type ? new Type(name) : null);
    return `Successfully added card of type ${type}Card with name: ${name}`;
  }

  /** Puts an existing card in a player's deck. Several players may hold the same card. */
  addPlayerCard(username: string, cardName: string): string {
    this.#player(username).getCardRepository().add(this.#cards.find(cardName));
    return `Successfully added card: ${cardName} to user: ${username}`;
  }

  /** Has two living players fight, and tells the health that each has left. */
  fight(attackUser: string, enemyUser: string): string {
    const attacker = this.#player(attackUser);
    const enemy = this.#player(enemyUser);
    this.#battlefield.fight(attacker, enemy);
    return `Attack user health ${attacker.getHealth()} - Enemy user health ${enemy.getHealth()}`;
  }

  /** Every player with their health and their cards, without a final newline. */
  report(): string {
    const lines: string[] = [];
    for (const player of this.#players.getPlayers()) {
      const deck = player.getCardRepository().getCards();
      // A hyphen before "Cards", as in the official examples; the statement's template has an en
      // dash.
      lines.push(
        `Username: ${player.getUsername()} - Health: ${player.getHealth()} - Cards ${deck.length}`,
      );
      for (const card of deck) {
        lines.push(`Card: ${card.getName()} - Damage: ${card.getDamagePoints()}`);
      }
      lines.push("###");
    }
    return lines.join("\n");
  }

  #player(username: string): Player {
    return requirePresent(this.#players.find(username), NULL_PLAYER);
  }
}
