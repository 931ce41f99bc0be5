// A solution to the logic part of the exam's C# edition.
using System;
using System.Collections.Generic;

public class ManagerController
{
    private readonly List<Player> players = new List<Player>();
    private readonly Dictionary<string, Card> cards = new Dictionary<string, Card>();
    private readonly Arena arena = new Arena();

    public string AddPlayer(string type, string username)
    {
        if (Find(username) != null)
        {
            throw new ArgumentException($"Player {username} already exists!");
        }
        bool isBeginner = type == "Beginner";
        players.Add(new Player { Username = username, IsBeginner = isBeginner, Health = isBeginner ? 50 : 250 });
        return $"Successfully added player of type {type} with username: {username}";
    }

    public string AddCard(string type, string name)
    {
        if (cards.ContainsKey(name))
        {
            throw new ArgumentException($"Card {name} already exists!");
        }
        bool isMagic = type == "Magic";
        cards[name] = new Card { Name = name, Damage = isMagic ? 5 : 120, Health = isMagic ? 80 : 5 };
        return $"Successfully added card of type {type}Card with name: {name}";
    }

    public string AddPlayerCard(string username, string cardName)
    {
        if (!cards.TryGetValue(cardName, out Card card))
        {
            throw new ArgumentException("Card cannot be null!");
        }
        List<Card> deck = Find(username).Deck;
        if (deck.Contains(card))
        {
            throw new ArgumentException($"Card {cardName} already exists!");
        }
        deck.Add(card);
        return $"Successfully added card: {cardName} to user: {username}";
    }

    public string Fight(string attackUser, string enemyUser)
    {
        Player attacker = Find(attackUser);
        Player enemy = Find(enemyUser);
        arena.Fight(attacker, enemy);
        return $"Attack user health {attacker.Health} - Enemy user health {enemy.Health}";
    }

    public string Report()
    {
        var lines = new List<string>();
        foreach (Player player in players)
        {
            lines.Add($"Username: {player.Username} - Health: {player.Health} - Cards {player.Deck.Count}");
            lines.AddRange(player.Deck.ConvertAll(card => $"Card: {card.Name} - Damage: {card.Damage}"));
            lines.Add("###");
        }
        return string.Join(Environment.NewLine, lines);
    }

    private Player Find(string username) => players.Find(player => player.Username == username);
}
