import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Plays any built-in game at random:  games play othello --p2 "bot:java RandomBot.java" */
public class RandomBot {
    // Java has no JSON parser of its own. A bot that reads the board should use Gson or Jackson.
    private static final Pattern LEGAL_MOVES = Pattern.compile("\"legalMoves\":\\[\"(.*?)\"]");

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        Random random = new Random();
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            Matcher turn = LEGAL_MOVES.matcher(line);
            if (turn.find()) {
                String[] moves = turn.group(1).split("\",\"");
                System.out.println(moves[random.nextInt(moves.length)]);
            }
        }
    }
}
