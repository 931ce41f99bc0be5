package labs.lab5;

import java.util.Scanner;

public class GameEngine {
    private final Game game;

    public GameEngine(Game game) {
        this.game = game;
    }

    public void play() {
        Scanner moves = new Scanner(System.in);
        System.out.println(game.displayBoard());
        for (int played = 0; !game.gameOver(); ) {
            System.out.print("\nEnter move Player " + (played % 2 + 1) + ": ");
            // A game that misses its own end is a wrong answer, not a crash of this engine.
            if (!moves.hasNext()) {
                return;
            }
            String move = moves.next();
            if (game.isValidMove(move)) {
                game.executeMove(move);
                played++;
                System.out.println(game.displayBoard());
            } else {
                System.out.println("Invalid move!");
            }
        }
        int winner = game.determineWinner();
        System.out.println(winner == 0 ? "\nNobody wins." : "\nPlayer " + winner + " wins!");
    }
}
