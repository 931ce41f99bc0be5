package gamesjudge;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.*;
import java.util.regex.Pattern;

/**
 * Feeds a script to a controller, as the course's unit tests would call it. The first argument is
 * the classes' jar, and driver.ts has the rest.
 */
public final class Driver {
    private final Object controller;
    private final Pattern thrownMessages;
    /** What the controller prints is no answer, so it is kept apart. */
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final Set<String> advised = new HashSet<>();

    private Driver(SolutionLoader loader, String className, String thrownMessages) throws Exception {
        System.setOut(new PrintStream(printed, true, "UTF-8"));
        this.controller = new Wiring(loader).create(loader.loadClass(className));
        this.thrownMessages = Pattern.compile(thrownMessages);
    }

    public static void main(String[] args) throws Throwable {
        SolutionLoader loader = new SolutionLoader(SolutionLoader.read(args[0]));
        Map<String, Integer> commands = new HashMap<>();
        for (String command : Arrays.copyOfRange(args, 4, args.length)) {
            String[] parts = command.split(":");
            commands.put(parts[0], Integer.valueOf(parts[1]));
        }
        BufferedReader script = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream answers = System.out;
        System.setIn(new ByteArrayInputStream(new byte[0]));
        try {
            Driver driver = new Driver(loader, args[1], args[2]);
            for (String line; (line = script.readLine()) != null; ) {
                String[] words = line.trim().split("\\s+");
                if (words[0].equals(args[3])) {
                    break;
                }
                Integer count = commands.get(words[0]);
                if (count != null && words.length > count) {
                    answers.println(driver.answer(words[0], Arrays.copyOfRange(words, 1, 1 + count)));
                }
            }
        } catch (InvocationTargetException crash) {
            throw loader.trim(crash.getCause());
        } catch (InstantiationException unbuilt) {
            throw loader.trim(new InstantiationException(
                    "cannot create " + unbuilt.getMessage() + "; give it a constructor without parameters"));
        } catch (NoSuchMethodException missing) {
            throw loader.trim(missing);
        }
    }

    private String answer(String command, Object[] words) throws Exception {
        String name = Character.toLowerCase(command.charAt(0)) + command.substring(1);
        List<Method> methods = Overloads.of(controller.getClass(), name, words.length);
        if (methods.isEmpty()) {
            throw new NoSuchMethodException("the controller has no method " + name + " with " + words.length + " parameters");
        }
        printed.reset();
        try {
            return describe(name, methods.get(0).invoke(controller, words));
        } catch (InvocationTargetException thrown) {
            if (thrown.getCause() instanceof IllegalArgumentException) {
                return thrown.getCause().getMessage();
            }
            throw thrown;
        }
    }

    private String describe(String method, Object returned) throws IOException {
        String text = returned == null ? "" : returned.toString();
        String shown = printed.toString("UTF-8").trim();
        if (thrownMessages.matcher(text).find()) {
            return "(returned, not thrown) " + text;
        }
        if (thrownMessages.matcher(shown).find()) {
            return "(printed, not thrown) " + shown;
        }
        if (text.isEmpty() && !shown.isEmpty()) {
            return "(printed, not returned) " + shown;
        }
        int end = text.length();
        while (end > 0 && (text.charAt(end - 1) == '\n' || text.charAt(end - 1) == '\r')) {
            end--;
        }
        if (end < text.length() && advised.add(method)) {
            System.err.println("games-judge advice: " + method
                    + "() returns text that ends in a line break, which the online judge's tests may not expect; trim() it");
        }
        return returned == null ? "null" : text.substring(0, end);
    }
}
