package core;

import core.interfaces.ManagerController;
import models.battleFields.BattleFieldImpl;
import models.battleFields.interfaces.Battlefield;
import models.cards.MagicCard;
import models.cards.TrapCard;
import models.cards.interfaces.Card;
import models.players.Advanced;
import models.players.Beginner;
import models.players.interfaces.Player;
import repositories.CardRepositoryImpl;
import repositories.PlayerRepositoryImpl;
import repositories.interfaces.CardRepository;
import repositories.interfaces.PlayerRepository;

public class ManagerControllerImpl implements ManagerController {
    private final PlayerRepository players = new PlayerRepositoryImpl();
    private final CardRepository cards = new CardRepositoryImpl();
    private final Battlefield battlefield = new BattleFieldImpl();

    @Override
    public String addPlayer(String type, String username) {
        Player player = null;
        if (type.equals("Beginner")) {
            player = new Beginner(new CardRepositoryImpl(), username);
        } else if (type.equals("Advanced")) {
            player = new Advanced(new CardRepositoryImpl(), username);
        }
        players.add(player);
        return String.format("Successfully added player of type %s with username: %s", type, username);
    }

    @Override
    public String addCard(String type, String name) {
        Card card = null;
        if (type.equals("Magic")) {
            card = new MagicCard(name);
        } else if (type.equals("Trap")) {
            card = new TrapCard(name);
        }
        cards.add(card);
        return String.format("Successfully added card of type %sCard with name: %s", type, name);
    }

    @Override
    public String addPlayerCard(String username, String cardName) {
        players.find(username).getCardRepository().add(cards.find(cardName));
        return String.format("Successfully added card: %s to user: %s", cardName, username);
    }

    @Override
    public String fight(String attackUser, String enemyUser) {
        Player attacker = players.find(attackUser);
        Player enemy = players.find(enemyUser);
        battlefield.fight(attacker, enemy);
        return String.format(
                "Attack user health %d - Enemy user health %d", attacker.getHealth(), enemy.getHealth());
    }

    @Override
    public String report() {
        StringBuilder report = new StringBuilder();
        for (Player player : players.getPlayers()) {
            CardRepository deck = player.getCardRepository();
            report.append(String.format(
                    "Username: %s - Health: %d - Cards %d%n",
                    player.getUsername(), player.getHealth(), deck.getCount()));
            for (Card card : deck.getCards()) {
                report.append(String.format("Card: %s - Damage: %d%n", card.getName(), card.getDamagePoints()));
            }
            report.append("###").append(System.lineSeparator());
        }
        return report.toString().trim();
    }
}
