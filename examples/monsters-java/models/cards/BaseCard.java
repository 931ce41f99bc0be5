package models.cards;

import models.cards.interfaces.Card;

public abstract class BaseCard implements Card {
    private final String name;
    private final int healthPoints;
    private int damagePoints;

    protected BaseCard(String name, int damagePoints, int healthPoints) {
        if (name == null || name.isEmpty()) {
            throw new IllegalArgumentException("Card's name cannot be null or an empty string.");
        }
        setDamagePoints(damagePoints);
        if (healthPoints < 0) {
            throw new IllegalArgumentException("Card's HP cannot be less than zero.");
        }
        this.name = name;
        this.healthPoints = healthPoints;
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public int getDamagePoints() {
        return damagePoints;
    }

    @Override
    public void setDamagePoints(int damagePoints) {
        if (damagePoints < 0) {
            throw new IllegalArgumentException("Card's damage points cannot be less than zero.");
        }
        this.damagePoints = damagePoints;
    }

    @Override
    public int getHealthPoints() {
        return healthPoints;
    }
}
