package labs.lab5;

public class TicTacToeGame extends LineGame {
    public TicTacToeGame() {
        super(3, 3, 3);
    }

    @Override
    int[] target(String move) {
        if (!move.matches("[0-2][0-2][xo]")) {
            return null;
        }
        int[] cell = {move.charAt(0) - '0', move.charAt(1) - '0'};
        return markAt(cell[0], cell[1]) == ' ' ? cell : null;
    }
}
