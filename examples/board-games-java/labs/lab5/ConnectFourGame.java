package labs.lab5;

public class ConnectFourGame extends LineGame {
    public ConnectFourGame() {
        super(6, 7, 4);
    }

    @Override
    int[] target(String move) {
        if (!move.matches("[0-6][ry]")) {
            return null;
        }
        int column = move.charAt(0) - '0';
        for (int row = 5; row >= 0; row--) {
            if (markAt(row, column) == ' ') {
                return new int[] {row, column};
            }
        }
        return null;
    }
}
