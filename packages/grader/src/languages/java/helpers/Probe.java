package gamesjudge;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/**
 * Describes classes and tries their guards. Each line of input is a request, in tab-separated
 * fields, and each answer is a line of JSON; probe.ts has the other end. The argument is the
 * classes' jar.
 */
public final class Probe {
    private final SolutionLoader loader;
    private final Deque<String> fields;
    private Object kept;

    private Probe(SolutionLoader loader, String request) {
        this.loader = loader;
        this.fields = new ArrayDeque<>(Arrays.asList(request.split("\t", -1)));
    }

    public static void main(String[] args) throws IOException {
        Map<String, byte[]> classFiles = SolutionLoader.read(args[0]);
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream answers = System.out;
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(System.err);
        for (String request; (request = requests.readLine()) != null; ) {
            answers.println(Json.write(new Probe(new SolutionLoader(classFiles), request).answer()));
        }
        answers.flush();
        if (!Warm.isActive()) {
            // The solution may have started threads that never end.
            Runtime.getRuntime().halt(0);
        }
    }

    private Object answer() {
        if (fields.pop().equals("try")) {
            return Json.object("outcome", tryGuard());
        }
        try {
            return Json.object("facts", Describe.facts(loader.loadClass(fields.pop())));
        } catch (ClassNotFoundException | LinkageError | SecurityException unloadable) {
            return null;
        }
    }

    private Object tryGuard() {
        try {
            Object result = null;
            while (!fields.isEmpty()) {
                result = evaluate();
            }
            return Json.object("kind", "returned", "value", String.valueOf(result));
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            Throwable thrown = wrapper.getCause();
            return Json.object(
                    "kind", "threw",
                    "type", thrown.getClass().getSimpleName(),
                    "message", String.valueOf(thrown.getMessage()),
                    "isIllegalArgument", thrown instanceof IllegalArgumentException,
                    "origin", loader.origin(thrown));
        } catch (Exception | LinkageError missing) {
            return Json.object("kind", "unreachable");
        }
    }

    /** Expressions come in prefix form: an operator, then its operands. */
    private Object evaluate() throws Exception {
        switch (fields.pop()) {
            case "string":
                return fields.pop();
            case "int":
                return Integer.valueOf(fields.pop());
            case "keep":
                kept = evaluate();
                return kept;
            case "kept":
                return kept;
            case "create":
                return create(loader.loadClass(fields.pop()), arguments());
            case "call":
                return call(fields.pop(), evaluate(), arguments());
            default:
                return null;
        }
    }

    private Object[] arguments() throws Exception {
        Object[] values = new Object[Integer.parseInt(fields.pop())];
        for (int at = 0; at < values.length; at++) {
            values[at] = evaluate();
        }
        return values;
    }

    private static Object call(String name, Object target, Object[] values) throws Exception {
        for (Method method : Overloads.of(target.getClass(), name, values.length)) {
            try {
                return method.invoke(target, values);
            } catch (IllegalArgumentException otherOverload) {
                continue;
            }
        }
        throw new NoSuchMethodException(name);
    }

    private Object create(Class<?> type, Object[] values) throws Exception {
        if (values.length == 0) {
            return new Wiring(loader).create(type);
        }
        boolean isAbstract = Modifier.isAbstract(type.getModifiers());
        for (Constructor<?> each : type.getDeclaredConstructors()) {
            if (each.getParameterCount() == values.length) {
                Constructor<?> usable = isAbstract ? Subclass.constructorFor(each, loader) : each;
                usable.setAccessible(true);
                try {
                    return usable.newInstance(values);
                } catch (IllegalArgumentException otherOverload) {
                    continue;
                }
            }
        }
        throw new NoSuchMethodException("<init>");
    }
}
