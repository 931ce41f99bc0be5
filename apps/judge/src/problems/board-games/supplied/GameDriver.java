package labs.lab5;

import java.util.Scanner;

public class GameDriver {
    public static void main(String[] args) throws ReflectiveOperationException {
        System.out.println("Which game do you want to play?");
        System.out.println("Enter 1 for Tic-Tac-Toe, 2 for Connect Four: ");
        boolean ticTacToe = new Scanner(System.in).nextInt() == 1;
        // By name, so that a student who has finished only one game is graded on that one.
        Class<?> game = Class.forName(ticTacToe ? "labs.lab5.TicTacToeGame" : "labs.lab5.ConnectFourGame");
        new GameEngine((Game) game.getDeclaredConstructor().newInstance()).play();
    }
}
