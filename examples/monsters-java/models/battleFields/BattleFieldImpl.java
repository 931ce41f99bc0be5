package models.battleFields;

import models.battleFields.interfaces.Battlefield;
import models.cards.interfaces.Card;
import models.players.Beginner;
import models.players.interfaces.Player;

public class BattleFieldImpl implements Battlefield {
    private static final int BEGINNER_HEALTH_BONUS = 40;
    private static final int BEGINNER_DAMAGE_BONUS = 30;

    @Override
    public void fight(Player attacker, Player enemy) {
        if (attacker.isDead() || enemy.isDead()) {
            throw new IllegalArgumentException("Player is dead!");
        }
        prepare(attacker);
        prepare(enemy);
        int attackerDamage = deckDamage(attacker);
        int enemyDamage = deckDamage(enemy);
        while (attackerDamage + enemyDamage > 0 && !attacker.isDead()) {
            enemy.takeDamage(attackerDamage);
            if (enemy.isDead()) {
                return;
            }
            attacker.takeDamage(enemyDamage);
        }
    }

    private void prepare(Player player) {
        if (player instanceof Beginner) {
            player.setHealth(player.getHealth() + BEGINNER_HEALTH_BONUS);
            for (Card card : player.getCardRepository().getCards()) {
                card.setDamagePoints(card.getDamagePoints() + BEGINNER_DAMAGE_BONUS);
            }
        }
        for (Card card : player.getCardRepository().getCards()) {
            player.setHealth(player.getHealth() + card.getHealthPoints());
        }
    }

    private int deckDamage(Player player) {
        int damage = 0;
        for (Card card : player.getCardRepository().getCards()) {
            damage += card.getDamagePoints();
        }
        return damage;
    }
}
