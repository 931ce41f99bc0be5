import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/** Makes one call on a ShipList for each line of a script; session.ts says what they are. */
public class ShipListDriver {
    private static final PrintStream ANSWERS = System.out;
    private static final ByteArrayOutputStream PRINTED = new ByteArrayOutputStream();

    private final List<Ship> added = new ArrayList<>();
    private final Object list;

    private ShipListDriver() throws ReflectiveOperationException {
        // By reflection, so that a list that lacks one method is still graded on the others.
        Class<?> type = Class.forName(Ship.class.getName() + "List");
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        list = constructor.newInstance();
    }

    public static void main(String[] args) throws Throwable {
        System.setOut(new PrintStream(PRINTED, true, "UTF-8"));
        BufferedReader script = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        try {
            ShipListDriver driver = new ShipListDriver();
            for (String line; (line = script.readLine()) != null; ) {
                driver.run(line.trim().split("\\s+"));
            }
        } catch (InvocationTargetException crash) {
            Throwable cause = crash.getCause();
            cause.setStackTrace(Arrays.stream(cause.getStackTrace())
                    .filter(frame -> !frame.getClassName().matches(".*(reflect\\..*|ShipListDriver)"))
                    .toArray(StackTraceElement[]::new));
            throw cause;
        }
    }

    private void run(String[] words) throws ReflectiveOperationException, IOException {
        switch (words[0]) {
            case "add":
                Ship ship = new Ship(words[1], number(words[2]), number(words[3]), number(words[4]), words[5].equals("across"));
                added.add(ship);
                call("add", ship);
                ANSWERS.println("added " + ship);
                break;
            case "hit":
                added.forEach(each -> each.hit(number(words[1]), number(words[2])));
                break;
            case "getShipCount":
            case "allShipsSunk":
                answer(words[0], "");
                break;
            case "getShip":
                answer(words[0], words[1], number(words[1]));
                break;
            case "containsShip":
                answer(words[0], words[1] + ", " + words[2], number(words[1]), number(words[2]));
                break;
            case "getShipNumber":
                // Far off the board, so that only its name and length can match.
                answer(words[0], words[1] + " of length " + words[2], new Ship(words[1], number(words[2]), -99, -99, true));
                break;
            case "print":
                print();
                break;
            default:
                break;
        }
    }

    private static int number(String word) {
        return Integer.parseInt(word);
    }

    private void answer(String method, String shown, Object... arguments) throws ReflectiveOperationException {
        ANSWERS.println(method + "(" + shown + ") = " + call(method, arguments));
    }

    private Object call(String name, Object... arguments) throws ReflectiveOperationException {
        Class<?>[] types = new Class<?>[arguments.length];
        for (int at = 0; at < types.length; at++) {
            types[at] = arguments[at] instanceof Ship ? Ship.class : int.class;
        }
        Method method = list.getClass().getDeclaredMethod(name, types);
        method.setAccessible(true);
        return method.invoke(list, arguments);
    }

    /** Any format is right, so a right one is answered in one plain form and a wrong one as it is. */
    private void print() throws ReflectiveOperationException, IOException {
        PRINTED.reset();
        call("print");
        String text = PRINTED.toString("UTF-8");
        if (!showsEachShip(text)) {
            ANSWERS.println("print() wrote: " + text.trim().replaceAll("\\R", " / "));
            return;
        }
        ANSWERS.println("print() shows " + added.size() + " with their indexes");
        for (int index = 0; index < added.size(); index++) {
            ANSWERS.println(index + ": " + added.get(index));
        }
    }

    /** Each ship's text is there, and every index is on the same side of its ship, before or after. */
    private boolean showsEachShip(String text) {
        StringBuilder rest = new StringBuilder(text);
        SortedMap<Integer, Integer> indexAt = new TreeMap<>();
        // Longest first, since one ship's text may be a part of another's.
        List<Ship> ships = new ArrayList<>(added);
        ships.sort(Comparator.comparingInt(ship -> -ship.toString().length()));
        for (Ship ship : ships) {
            String own = ship.toString();
            int start = rest.indexOf(own);
            if (start == -1) {
                return false;
            }
            indexAt.put(start, added.indexOf(ship));
            rest.replace(start, start + own.length(), String.format("\0%" + (own.length() - 1) + "s", ""));
        }
        String[] gaps = rest.toString().split("\0", -1);
        boolean allBefore = true;
        boolean allAfter = true;
        int place = 0;
        for (int index : indexAt.values()) {
            String pattern = "(?s)(.*\\D)?0*" + index + "(\\D.*)?";
            allBefore &= gaps[place].matches(pattern);
            allAfter &= gaps[place + 1].matches(pattern);
            place++;
        }
        boolean showsEmptyPlaces = rest.toString().matches("(?s).*\\bnull\\b.*");
        return (allBefore || allAfter) && !showsEmptyPlaces;
    }
}
