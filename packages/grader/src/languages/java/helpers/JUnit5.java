package gamesjudge;

import java.lang.reflect.Method;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

public final class JUnit5 implements UnitTest.Adapter {
    @Override
    public Throwable run(Class<?> type, String method) {
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request();
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Method each : owner.getDeclaredMethods()) {
                if (each.getName().equals(method)) {
                    request.selectors(DiscoverySelectors.selectMethod(type, each));
                }
            }
        }
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherFactory.create().execute(request.build(), listener);
        TestExecutionSummary summary = listener.getSummary();
        if (!summary.getFailures().isEmpty()) {
            return summary.getFailures().get(0).getException();
        }
        return summary.getTestsFoundCount() > 0 ? null : new InvalidTestClassError(method + " is not a test that JUnit can run");
    }

    /** Named as JUnit 4 names it, so that both are known for the problem's fault. */
    private static final class InvalidTestClassError extends Exception {
        InvalidTestClassError(String message) {
            super(message);
        }
    }
}
