package models.players.interfaces;

import repositories.interfaces.CardRepository;

public interface Player {
    String getUsername();

    int getHealth();

    void setHealth(int health);

    CardRepository getCardRepository();

    boolean isDead();

    void takeDamage(int damagePoints);
}
