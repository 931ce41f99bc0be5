package labs.lab5;

import java.util.Scanner;

public class GameDriver {
    public static void main(String[] args) {
        System.out.println("Which game do you want to play?");
        System.out.println("Enter 1 for Tic-Tac-Toe, 2 for Connect Four: ");
        boolean ticTacToe = new Scanner(System.in).nextInt() == 1;
        new GameEngine(ticTacToe ? new TicTacToeGame() : new ConnectFourGame()).play();
    }
}
