using System.Collections.Generic;

public class Card
{
    public string Name { get; set; }
    public int Damage { get; set; }
    public int Health { get; set; }
}

public class Player
{
    public string Username { get; set; }
    public bool IsBeginner { get; set; }
    public int Health { get; set; }
    public List<Card> Deck { get; } = new List<Card>();
}
