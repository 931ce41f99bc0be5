package gamesjudge;

import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Map;

/**
 * Runs one test method, and answers in a line of JSON. The arguments are the solution's classes'
 * jar, the adapter for a version of JUnit, the test's class and the method.
 */
public final class UnitTest {
    /** Implemented by JUnit4 and JUnit5, which are compiled with the tests as they need its jars. */
    public interface Adapter {
        /** What the test threw, or null if it passed. */
        Throwable run(Class<?> type, String method) throws Exception;
    }

    public static void main(String[] args) throws Exception {
        PrintStream answers = System.out;
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(new PrintStream(new OutputStream() {
            @Override
            public void write(int ignored) {
            }
        }));
        Class<?> test = Class.forName(args[2], false, UnitTest.class.getClassLoader());
        Map<String, byte[]> solution = SolutionLoader.read(args[0]);
        fillAllClasses(test, solution);
        Adapter adapter = (Adapter) Class.forName(args[1]).getConstructor().newInstance();
        Throwable thrown = adapter.run(test, args[3]);
        answers.println();
        answers.println(Json.write(thrown == null ? Json.object("passed", true) : describe(thrown, args[2], solution)));
        answers.flush();
        // The solution may have started threads that never end.
        Runtime.getRuntime().halt(0);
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

    private static Object describe(Throwable wrapper, String test, Map<String, byte[]> solution) {
        Throwable thrown = wrapper;
        while (thrown instanceof java.lang.reflect.InvocationTargetException && thrown.getCause() != null) {
            thrown = thrown.getCause();
        }
        String place = null;
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (place == null && (solution.containsKey(frame.getClassName()) || frame.getClassName().startsWith(test))) {
                place = frame.getFileName() + ":" + frame.getLineNumber();
            }
        }
        return Json.object(
                "passed", false,
                "isAssertion", thrown instanceof AssertionError,
                "type", thrown.getClass().getSimpleName(),
                "message", thrown.getMessage(),
                "place", place);
    }
}
