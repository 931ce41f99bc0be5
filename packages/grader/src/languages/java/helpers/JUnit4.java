package gamesjudge;

import java.lang.reflect.Method;
import java.util.Map;
import java.util.concurrent.Callable;
import org.junit.internal.runners.ErrorReportingRunner;
import org.junit.runner.*;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;

/** JUnit 4, which runs the tests of JUnit 3 too. */
public final class JUnit4 implements UnitTest.Adapter {
    @Override
    public void find(Class<?> type, String label, Map<String, Callable<UnitTest.Outcome>> tests) {
        if (!isTestClass(type)) {
            return;
        }
        Runner runner = Request.aClass(type).getRunner();
        if (runner instanceof ErrorReportingRunner) {
            tests.put(label + UnitTest.UNLISTED, () -> run(Request.runner(runner)));
        } else {
            add(runner.getDescription(), type, label, tests);
        }
    }

    /** JUnit 4 takes any class that it is given for a broken test, so a build tool must choose. */
    private static boolean isTestClass(Class<?> type) {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                if (method.isAnnotationPresent(org.junit.Test.class)) {
                    return true;
                }
            }
        }
        return type.isAnnotationPresent(RunWith.class) || junit.framework.TestCase.class.isAssignableFrom(type);
    }

    private static void add(Description test, Class<?> type, String label, Map<String, Callable<UnitTest.Outcome>> tests) {
        for (Description child : test.getChildren()) {
            add(child, type, label, tests);
        }
        // A suite's tests are found in their own classes.
        String method = methodOf(test);
        if (method != null && type.getName().equals(test.getClassName())) {
            tests.put(label + "." + method, () -> run(Request.aClass(type).filterWith(only(method))));
        }
    }

    /** A parameterized test's runs are named method[0], method[1] and so on. */
    private static String methodOf(Description test) {
        return test.getMethodName() == null ? null : test.getMethodName().split("[\\[( ]")[0];
    }

    private static Filter only(String method) {
        return new Filter() {
            @Override
            public boolean shouldRun(Description test) {
                return test.isSuite() || method.equals(methodOf(test));
            }

            @Override
            public String describe() {
                return method;
            }
        };
    }

    private static UnitTest.Outcome run(Request request) {
        UnitTest.Outcome outcome = new UnitTest.Outcome();
        JUnitCore core = new JUnitCore();
        core.addListener(new RunListener() {
            @Override
            public void testAssumptionFailure(Failure failure) {
                outcome.passes--;
                outcome.failedAssumption = failure.getException();
            }
        });
        Result result = core.run(request);
        outcome.passes += result.getRunCount();
        outcome.isDisabled = result.getIgnoreCount() > 0;
        outcome.failure = result.wasSuccessful() ? null : result.getFailures().get(0).getException();
        return outcome;
    }
}
