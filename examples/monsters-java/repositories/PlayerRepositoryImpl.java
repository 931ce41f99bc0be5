package repositories;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import models.players.interfaces.Player;
import repositories.interfaces.PlayerRepository;

public class PlayerRepositoryImpl implements PlayerRepository {
    private final Map<String, Player> players = new LinkedHashMap<>();

    @Override
    public int getCount() {
        return players.size();
    }

    @Override
    public List<Player> getPlayers() {
        return new ArrayList<>(players.values());
    }

    @Override
    public void add(Player player) {
        requirePresent(player);
        if (players.containsKey(player.getUsername())) {
            throw new IllegalArgumentException("Player " + player.getUsername() + " already exists!");
        }
        players.put(player.getUsername(), player);
    }

    @Override
    public boolean remove(Player player) {
        requirePresent(player);
        return players.remove(player.getUsername()) != null;
    }

    @Override
    public Player find(String username) {
        return players.get(username);
    }

    private void requirePresent(Player player) {
        if (player == null) {
            throw new IllegalArgumentException("Player cannot be null");
        }
    }
}
