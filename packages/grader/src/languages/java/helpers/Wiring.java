package gamesjudge;

import java.lang.reflect.*;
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
        Type[] types = constructor.getGenericParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int at = 0; at < types.length; at++) {
            arguments[at] = supply(types[at]);
            if (arguments[at] == null) {
                return null;
            }
        }
        return arguments;
    }

    private Object supply(Type type) throws ReflectiveOperationException {
        Class<?> wanted = rawOf(type);
        for (Class<?> collection : COLLECTIONS) {
            if (wanted.isAssignableFrom(collection)) {
                return collection.getConstructor().newInstance();
            }
        }
        for (Class<?> candidate : loader.allClasses()) {
            if (!wanted.isAssignableFrom(candidate) || !holdsSame(candidate, type)) {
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

    /** A Repository<Rider> must not be given a class that is a Repository<Race>. */
    private static boolean holdsSame(Class<?> candidate, Type wanted) {
        if (!(wanted instanceof ParameterizedType)) {
            return true;
        }
        List<Type> named = new ArrayList<>();
        addTypeArguments(candidate, named);
        Class<?> item = rawOf(((ParameterizedType) wanted).getActualTypeArguments()[0]);
        for (Type each : named) {
            if (item.isAssignableFrom(rawOf(each)) || rawOf(each).isAssignableFrom(item)) {
                return true;
            }
        }
        return named.isEmpty();
    }

    /** The classes that stand between angle brackets in what a class extends and implements. */
    private static void addTypeArguments(Class<?> type, List<Type> named) {
        List<Type> parents = new ArrayList<>(Arrays.asList(type.getGenericInterfaces()));
        if (type.getGenericSuperclass() != null) {
            parents.add(type.getGenericSuperclass());
        }
        for (Type parent : parents) {
            if (parent instanceof ParameterizedType) {
                for (Type argument : ((ParameterizedType) parent).getActualTypeArguments()) {
                    if (argument instanceof Class) {
                        named.add(argument);
                    }
                }
            }
            addTypeArguments(rawOf(parent), named);
        }
    }

    private static Class<?> rawOf(Type type) {
        if (type instanceof ParameterizedType) {
            return rawOf(((ParameterizedType) type).getRawType());
        }
        return type instanceof Class ? (Class<?>) type : Object.class;
    }
}
