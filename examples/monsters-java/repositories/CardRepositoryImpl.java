package repositories;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import models.cards.interfaces.Card;
import repositories.interfaces.CardRepository;

public class CardRepositoryImpl implements CardRepository {
    private final Map<String, Card> cards = new LinkedHashMap<>();

    @Override
    public int getCount() {
        return cards.size();
    }

    @Override
    public List<Card> getCards() {
        return new ArrayList<>(cards.values());
    }

    @Override
    public void add(Card card) {
        requirePresent(card);
        if (cards.containsKey(card.getName())) {
            throw new IllegalArgumentException("Card " + card.getName() + " already exists!");
        }
        cards.put(card.getName(), card);
    }

    @Override
    public boolean remove(Card card) {
        requirePresent(card);
        return cards.remove(card.getName()) != null;
    }

    @Override
    public Card find(String name) {
        return cards.get(name);
    }

    private void requirePresent(Card card) {
        if (card == null) {
            throw new IllegalArgumentException("Card cannot be null!");
        }
    }
}
