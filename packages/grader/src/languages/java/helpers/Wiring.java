package gamesjudge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.*;

/** Creates an object for which the statement names no constructor, from the solution's other classes. */
final class Wiring {
    private static final List<Class<?>> COLLECTIONS =
            Arrays.<Class<?>>asList(ArrayList.class, LinkedHashMap.class, LinkedHashSet.class, LinkedList.class, TreeMap.class);

    private final SolutionLoader loader;
    /** The classes whose constructors are waiting for arguments, so that a circle comes to an end. */
    private final Set<Class<?>> unfinished = new HashSet<>();

    Wiring(SolutionLoader loader) {
        this.loader = loader;
    }

    /** Takes the constructor with the fewest parameters that can all be supplied. */
    Object create(Class<?> type) throws ReflectiveOperationException {
        if (Modifier.isAbstract(type.getModifiers()) || !unfinished.add(type)) {
            throw new InstantiationException(type.getSimpleName());
        }
        try {
            for (Constructor<?> constructor : fewestParametersFirst(type)) {
                Object[] arguments = argumentsFor(constructor);
                if (arguments != null) {
                    constructor.setAccessible(true);
                    return constructor.newInstance(arguments);
                }
            }
            throw new InstantiationException(type.getSimpleName());
        } finally {
            unfinished.remove(type);
        }
    }

    private static Collection<Constructor<?>> fewestParametersFirst(Class<?> type) {
        // Reflection lists them in no fixed order, so their text breaks a tie.
        Map<String, Constructor<?>> sorted = new TreeMap<>();
        for (Constructor<?> each : type.getDeclaredConstructors()) {
            // As a key's first character, the count is what the keys sort by.
            char count = (char) each.getParameterCount();
            sorted.put(count + each.toString(), each);
        }
        return sorted.values();
    }

    private Object[] argumentsFor(Constructor<?> constructor) throws ReflectiveOperationException {
        Class<?>[] types = constructor.getParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int at = 0; at < types.length; at++) {
            arguments[at] = supply(types[at]);
            if (arguments[at] == null) {
                return null;
            }
        }
        return arguments;
    }

    private Object supply(Class<?> wanted) throws ReflectiveOperationException {
        for (Class<?> collection : COLLECTIONS) {
            if (wanted.isAssignableFrom(collection)) {
                return collection.getConstructor().newInstance();
            }
        }
        for (Class<?> candidate : loader.allClasses()) {
            if (!wanted.isAssignableFrom(candidate)) {
                continue;
            }
            try {
                return create(candidate);
            } catch (InstantiationException unfit) {
                // Another class may do.
            }
        }
        return null;
    }
}
