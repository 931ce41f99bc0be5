package gamesjudge;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.util.*;
import java.util.regex.Pattern;

/**
 * Feeds a script to a controller, as the course's unit tests would call it. The first argument is
 * the classes' jar, and driver.ts has the rest.
 */
public final class Driver {
    /** What the JVM says of a program's own mistakes. A stack trace tells the student more. */
    private static final Pattern MISTAKE =
            Pattern.compile("Cannot (invoke|read|load|assign|store) |Index |No value present|/ by zero|class \\S+ cannot be cast");

    private final Object controller;
    private final Pattern thrownTypes;
    private final Pattern thrownMessages;
    /** What the controller prints is no answer, so it is kept apart. */
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final Set<String> advised = new HashSet<>();

    private Driver(SolutionLoader loader, String className, String thrownTypes, String thrownMessages) throws Exception {
        System.setOut(new PrintStream(printed, true, "UTF-8"));
        this.controller = new Wiring(loader).create(loader.loadClass(className));
        this.thrownTypes = Pattern.compile(thrownTypes);
        this.thrownMessages = Pattern.compile(thrownMessages);
    }

    public static void main(String[] args) throws Throwable {
        SolutionLoader loader = new SolutionLoader(SolutionLoader.read(args[0]));
        Map<String, String> methods = new HashMap<>();
        for (String command : Arrays.copyOfRange(args, 5, args.length)) {
            String[] parts = command.split(":");
            methods.put(parts[0], parts[1]);
        }
        BufferedReader script = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream answers = System.out;
        System.setIn(new ByteArrayInputStream(new byte[0]));
        try {
            Driver driver = new Driver(loader, args[1], args[2], args[3]);
            for (String line; (line = script.readLine()) != null; ) {
                String[] words = line.trim().split("\\s+");
                if (words[0].equals(args[4])) {
                    break;
                }
                String method = methods.get(words[0]);
                if (method != null) {
                    answers.println(driver.answer(method, Arrays.copyOfRange(words, 1, words.length)));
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

    private String answer(String method, String[] words) throws Exception {
        String name = Character.toLowerCase(method.charAt(0)) + method.substring(1);
        Call call = Call.of(controller.getClass(), name, words);
        printed.reset();
        try {
            return describe(name, call.invoke(controller));
        } catch (InvocationTargetException thrown) {
            if (isAnswer(thrown.getCause())) {
                return thrown.getCause().getMessage();
            }
            throw thrown;
        }
    }

    private boolean isAnswer(Throwable thrown) {
        if (thrown.getMessage() == null || MISTAKE.matcher(thrown.getMessage()).lookingAt()) {
            return false;
        }
        for (Class<?> type = thrown.getClass(); type != null; type = type.getSuperclass()) {
            if (thrownTypes.matcher(type.getSimpleName()).find()) {
                return true;
            }
        }
        return false;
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
