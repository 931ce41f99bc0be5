package models.players;

import models.players.interfaces.Player;
import repositories.interfaces.CardRepository;

public abstract class BasePlayer implements Player {
    private final CardRepository cardRepository;
    private final String username;
    private int health;

    protected BasePlayer(CardRepository cardRepository, String username, int health) {
        if (username == null || username.isEmpty()) {
            throw new IllegalArgumentException("Player's username cannot be null or an empty string. ");
        }
        this.cardRepository = cardRepository;
        this.username = username;
        setHealth(health);
    }

    @Override
    public String getUsername() {
        return username;
    }

    @Override
    public int getHealth() {
        return health;
    }

    @Override
    public void setHealth(int health) {
        if (health < 0) {
            throw new IllegalArgumentException("Player's health bonus cannot be less than zero. ");
        }
        this.health = health;
    }

    @Override
    public CardRepository getCardRepository() {
        return cardRepository;
    }

    @Override
    public boolean isDead() {
        return health == 0;
    }

    @Override
    public void takeDamage(int damagePoints) {
        if (damagePoints < 0) {
            throw new IllegalArgumentException("Damage points cannot be less than zero.");
        }
        health = Math.max(0, health - damagePoints);
    }
}
