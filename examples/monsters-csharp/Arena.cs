using System;
using System.Linq;

public class Arena
{
    public void Fight(Player attacker, Player enemy)
    {
        if (attacker.Health == 0 || enemy.Health == 0)
        {
            throw new ArgumentException("Player is dead!");
        }
        Prepare(attacker);
        Prepare(enemy);
        bool isArmed = attacker.Deck.Any() || enemy.Deck.Any();
        while (isArmed && attacker.Health > 0 && enemy.Health > 0)
        {
            Strike(attacker, enemy);
            if (enemy.Health > 0)
            {
                Strike(enemy, attacker);
            }
        }
    }

    private static void Prepare(Player player)
    {
        if (player.IsBeginner)
        {
            player.Health += 40;
            player.Deck.ForEach(card => card.Damage += 30);
        }
        player.Health += player.Deck.Sum(card => card.Health);
    }

    private static void Strike(Player striker, Player target)
    {
        target.Health = Math.Max(0, target.Health - striker.Deck.Sum(card => card.Damage));
    }
}
