package gamesjudge;

import java.util.*;
import java.util.concurrent.Callable;
import org.junit.platform.engine.*;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.*;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

public final class JUnit5 implements UnitTest.Adapter {
    private static final org.junit.platform.launcher.Launcher LAUNCHER = LauncherFactory.create();

    @Override
    public void find(Class<?> type, String label, Map<String, Callable<UnitTest.Outcome>> tests) {
        TestPlan plan = LAUNCHER.discover(requestFor(Arrays.asList(DiscoverySelectors.selectClass(type))));
        // Overloads share a name, and so are one test.
        Map<String, List<DiscoverySelector>> methods = new HashMap<>();
        for (TestIdentifier engine : plan.getRoots()) {
            for (TestIdentifier testClass : plan.getChildren(engine)) {
                collect(plan, testClass, label, methods);
            }
        }
        methods.forEach((name, selectors) -> tests.put(name, () -> run(selectors)));
    }

    private static void collect(TestPlan plan, TestIdentifier parent, String label, Map<String, List<DiscoverySelector>> methods) {
        for (TestIdentifier child : plan.getChildren(parent)) {
            TestSource source = child.getSource().orElse(null);
            if (source instanceof MethodSource) {
                String name = label + "." + ((MethodSource) source).getMethodName();
                methods.computeIfAbsent(name, any -> new ArrayList<>()).add(DiscoverySelectors.selectUniqueId(child.getUniqueId()));
            } else if (source instanceof ClassSource) {
                collect(plan, child, label + "." + ((ClassSource) source).getJavaClass().getSimpleName(), methods);
            }
        }
    }

    private static LauncherDiscoveryRequest requestFor(List<? extends DiscoverySelector> selectors) {
        // JUnit4 has the older tests.
        return LauncherDiscoveryRequestBuilder.request().selectors(selectors).filters(EngineFilter.includeEngines("junit-jupiter")).build();
    }

    private static UnitTest.Outcome run(List<DiscoverySelector> selectors) {
        UnitTest.Outcome outcome = new UnitTest.Outcome();
        LAUNCHER.execute(requestFor(selectors), new TestExecutionListener() {
            @Override
            public void executionSkipped(TestIdentifier test, String reason) {
                outcome.isDisabled = true;
            }

            @Override
            public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                Throwable thrown = result.getThrowable().orElse(null);
                if (result.getStatus() == TestExecutionResult.Status.SUCCESSFUL) {
                    outcome.passes += test.isTest() ? 1 : 0;
                } else if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
                    outcome.failedAssumption = thrown;
                } else if (outcome.failure == null) {
                    outcome.failure = thrown;
                }
            }
        });
        return outcome;
    }
}
