package gamesjudge;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.*;

/** Finds the methods that a call could mean, in an order that is the same on every run. */
final class Overloads {
    /** Those that an interface declares come first, since null would suit any overload. */
    static List<Method> of(Class<?> type, String name, int parameterCount) {
        Set<Method> found = new LinkedHashSet<>();
        for (Class<?> face : type.getInterfaces()) {
            found.addAll(named(face.getMethods(), name, parameterCount));
        }
        found.addAll(named(type.getMethods(), name, parameterCount));
        found.addAll(named(type.getDeclaredMethods(), name, parameterCount));
        return new ArrayList<>(found);
    }

    private static Collection<Method> named(Method[] methods, String name, int parameterCount) {
        Map<String, Method> sorted = new TreeMap<>();
        for (Method method : methods) {
            boolean isMeant = method.getName().equals(name) && method.getParameterCount() == parameterCount;
            if (isMeant && !Modifier.isPrivate(method.getModifiers())) {
                method.setAccessible(true);
                sorted.put(method.toString(), method);
            }
        }
        return sorted.values();
    }
}
