package gamesjudge;

import org.junit.runner.Description;
import org.junit.runner.JUnitCore;
import org.junit.runner.Request;
import org.junit.runner.Result;
import org.junit.runner.manipulation.Filter;

public final class JUnit4 implements UnitTest.Adapter {
    @Override
    public Throwable run(Class<?> type, final String method) {
        Filter onlyThatMethod = new Filter() {
            @Override
            public boolean shouldRun(Description test) {
                // A parameterized test's runs are named method[0], method[1] and so on.
                String name = test.getMethodName();
                return name == null || name.equals(method) || name.startsWith(method + "[");
            }

            @Override
            public String describe() {
                return method;
            }
        };
        Result result = new JUnitCore().run(Request.aClass(type).filterWith(onlyThatMethod));
        return result.wasSuccessful() ? null : result.getFailures().get(0).getException();
    }
}
