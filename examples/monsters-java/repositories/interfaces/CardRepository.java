package repositories.interfaces;

import java.util.List;
import models.cards.interfaces.Card;

public interface CardRepository {
    int getCount();

    List<Card> getCards();

    void add(Card card);

    boolean remove(Card card);

    Card find(String name);
}
