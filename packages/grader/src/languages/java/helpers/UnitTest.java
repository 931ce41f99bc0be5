package gamesjudge;

import java.io.*;
import java.lang.reflect.Modifier;
import java.util.*;
import java.util.concurrent.Callable;

/**
 * Lists the tests that JUnit finds, or runs one, and answers in a line of JSON. The arguments are the
 * solution's classes' jar, the adapters for the versions of JUnit, and the name of the test to run,
 * if any. Each line of input has the full name of a class of the tests, and its label.
 */
public final class UnitTest {
    /** Implemented by JUnit4 and JUnit5, which are compiled with the tests as they need its jars. */
    public interface Adapter {
        /** Adds a class's tests under names that start with its label. */
        void find(Class<?> type, String label, Map<String, Callable<Outcome>> tests);
    }

    /** What happened to all the runs of one test method. */
    public static final class Outcome {
        public int passes;
        public boolean isDisabled;
        /** The first of each. */
        public Throwable failure;
        public Throwable failedAssumption;
    }

    /** Stands for the method in a class whose tests JUnit cannot list. Running it says why. */
    public static final String UNLISTED = ".*";

    public static void main(String[] args) throws Exception {
        String wanted = args.length > 2 ? args[2] : null;
        Map<String, byte[]> solution = SolutionLoader.read(args[0]);
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream answers = System.out;
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(new PrintStream(new OutputStream() {
            @Override
            public void write(int ignored) {
            }
        }));

        Map<String, Callable<Outcome>> tests = new HashMap<>();
        Set<String> ownClasses = new HashSet<>(solution.keySet());
        for (String line; (line = lines.readLine()) != null; ) {
            String[] names = line.split(" ");
            ownClasses.add(names[0]);
            if (wanted == null || wanted.startsWith(names[1] + ".")) {
                Class<?> type = Class.forName(names[0], false, UnitTest.class.getClassLoader());
                fillAllClasses(type, solution);
                find(type, names[1], args[1].split(","), tests);
            }
        }
        Object answer = wanted == null ? Json.object("tests", tests.keySet()) : run(wanted, tests, ownClasses);
        answers.println();
        answers.println(Json.write(answer));
        answers.flush();
        // The solution may have started threads that never end.
        Runtime.getRuntime().halt(0);
    }

    private static void find(Class<?> type, String label, String[] adapters, Map<String, Callable<Outcome>> tests) throws Exception {
        if (!Modifier.isAbstract(type.getModifiers())) {
            for (String adapter : adapters) {
                ((Adapter) Class.forName(adapter).getConstructor().newInstance()).find(type, label, tests);
            }
        }
        for (Class<?> member : type.getDeclaredClasses()) {
            if (Modifier.isStatic(member.getModifiers())) {
                find(member, label + "." + member.getSimpleName(), adapters, tests);
            }
        }
    }

    private static Object run(String name, Map<String, Callable<Outcome>> tests, Set<String> ownClasses) throws Exception {
        String unlisted = name.substring(0, name.lastIndexOf('.')) + UNLISTED;
        Callable<Outcome> test = tests.getOrDefault(name, tests.get(unlisted));
        if (test == null) {
            return Json.object("outcome", "missing", "passes", 0);
        }
        Outcome outcome = test.call();
        if (outcome.failure != null) {
            return describe("failed", outcome.failure, ownClasses);
        }
        if (outcome.passes > 0) {
            return Json.object("outcome", "passed", "passes", outcome.passes);
        }
        if (outcome.failedAssumption != null) {
            return describe("aborted", outcome.failedAssumption, ownClasses);
        }
        return Json.object("outcome", outcome.isDisabled ? "disabled" : "aborted", "passes", 0);
    }

    /** SoftUni's tests find each class by its simple name, in Classes.allClasses. */
    @SuppressWarnings("unchecked")
    private static void fillAllClasses(Class<?> test, Map<String, byte[]> solution) throws Exception {
        String place = test.getName().substring(0, test.getName().lastIndexOf('.') + 1);
        Map<String, Class<?>> all;
        try {
            all = (Map<String, Class<?>>) Class.forName(place + "Classes").getField("allClasses").get(null);
        } catch (ClassNotFoundException | NoSuchFieldException notUsed) {
            return;
        }
        for (String name : solution.keySet()) {
            if (!name.contains("$")) {
                Class<?> type = Class.forName(name, false, test.getClassLoader());
                all.put(type.getSimpleName(), type);
            }
        }
    }

    private static Object describe(String outcome, Throwable wrapper, Set<String> ownClasses) {
        Throwable thrown = wrapper;
        while (thrown instanceof java.lang.reflect.InvocationTargetException && thrown.getCause() != null) {
            thrown = thrown.getCause();
        }
        String place = null;
        for (StackTraceElement frame : thrown.getStackTrace()) {
            String outermost = frame.getClassName().split("\\$")[0];
            if (place == null && ownClasses.contains(outermost)) {
                place = frame.getFileName() + ":" + frame.getLineNumber();
            }
        }
        return Json.object(
                "outcome", outcome,
                "passes", 0,
                "isAssertion", thrown instanceof AssertionError,
                "type", thrown.getClass().getSimpleName(),
                "message", thrown.getMessage(),
                "place", place);
    }
}
