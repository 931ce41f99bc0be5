/** A summary in our own words. The exam's own statement has the classes in full. */
export const STATEMENT = `
This is SoftUni's exam PlayersAndMonsters. Its own statement lists the classes that you must write. Send all your sources, in Java or C#. A program in another language is marked by its output alone.

Each line of the input is a command:

| Command | Answer |
| --- | --- |
| \`AddPlayer Beginner ann\` | \`Successfully added player of type Beginner with username: ann\` |
| \`AddCard Trap pit\` | \`Successfully added card of type TrapCard with name: pit\` |
| \`AddPlayerCard ann pit\` | \`Successfully added card: pit to user: ann\` |
| \`Fight ann bob\` | \`Attack user health 95 - Enemy user health 0\` |
| \`Report\` | each player's health and cards, as in the examples |
| \`Exit\` | nothing; the program ends |

A Beginner starts with 50 health, and an Advanced with 250. A Magic card has 5 damage and 80 health. A Trap has 120 damage and 5 health.

A fight has these steps:

1. A Beginner gains 40 health, and each of their cards gains 30 damage.
2. Each player gains the health of their cards.
3. They strike in turn, the attacker first, with the damage of all their cards, until one has 0 health.

A command that breaks a rule is answered with that rule's message, such as \`Player is dead!\`
`;
