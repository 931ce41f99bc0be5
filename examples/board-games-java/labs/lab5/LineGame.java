package labs.lab5;

import java.util.Arrays;

/** What the two games share: a board on which so many marks in a row win. */
abstract class LineGame implements Game {
    private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

    private final char[][] board;
    private final int length;
    private char lastMark = ' ';
    private int moves;
    private int winner;

    LineGame(int rows, int columns, int length) {
        this.board = new char[rows][columns];
        this.length = length;
        for (char[] row : board) {
            Arrays.fill(row, ' ');
        }
    }

    /** The row and column where the move lands, or null if there is no such place. */
    abstract int[] target(String move);

    char markAt(int row, int column) {
        boolean inside = row >= 0 && row < board.length && column >= 0 && column < board[0].length;
        return inside ? board[row][column] : '#';
    }

    @Override
    public boolean isValidMove(String move) {
        return !gameOver() && target(move) != null && move.charAt(move.length() - 1) != lastMark;
    }

    @Override
    public void executeMove(String move) {
        if (!isValidMove(move)) {
            return;
        }
        int[] cell = target(move);
        lastMark = move.charAt(move.length() - 1);
        board[cell[0]][cell[1]] = lastMark;
        for (int[] step : DIRECTIONS) {
            if (1 + run(cell, step[0], step[1]) + run(cell, -step[0], -step[1]) >= length) {
                winner = moves % 2 + 1;
            }
        }
        moves++;
    }

    private int run(int[] from, int down, int across) {
        int count = 0;
        while (markAt(from[0] + (count + 1) * down, from[1] + (count + 1) * across) == lastMark) {
            count++;
        }
        return count;
    }

    @Override
    public boolean gameOver() {
        return winner != 0 || moves == board.length * board[0].length;
    }

    @Override
    public int determineWinner() {
        return winner;
    }

    @Override
    public String displayBoard() {
        char[] rule = new char[4 * board[0].length - 1];
        Arrays.fill(rule, '-');
        StringBuilder text = new StringBuilder();
        for (char[] row : board) {
            if (text.length() > 0) {
                text.append(rule).append('\n');
            }
            for (int column = 0; column < row.length; column++) {
                text.append(column == 0 ? " " : "| ").append(row[column]).append(' ');
            }
            text.append('\n');
        }
        return text.toString();
    }
}
