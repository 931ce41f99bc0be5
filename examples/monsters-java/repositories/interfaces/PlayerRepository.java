package repositories.interfaces;

import java.util.List;
import models.players.interfaces.Player;

public interface PlayerRepository {
    int getCount();

    List<Player> getPlayers();

    void add(Player player);

    boolean remove(Player player);

    Player find(String username);
}
