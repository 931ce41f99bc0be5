package gamesjudge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.*;

/** What reflection says of a class, as ClassFacts in probe.ts has it. None of the class's code runs. */
final class Describe {
    static Object facts(Class<?> type) {
        List<Object> constructors = new ArrayList<>();
        for (Constructor<?> each : type.getDeclaredConstructors()) {
            if (!each.isSynthetic()) {
                constructors.add(Json.object(
                        "parameters", names(each.getParameterTypes()),
                        "modifiers", modifiers(each.getModifiers())));
            }
        }
        List<Object> fields = new ArrayList<>();
        for (Field each : type.getDeclaredFields()) {
            if (!each.isSynthetic()) {
                fields.add(Json.object(
                        "name", each.getName(),
                        "type", each.getType().getSimpleName(),
                        "modifiers", modifiers(each.getModifiers())));
            }
        }
        return Json.object(
                "name", type.getSimpleName(),
                "modifiers", modifiers(type.getModifiers()),
                "ancestors", ancestors(type),
                "constructors", constructors,
                "methods", methods(type),
                "fields", fields);
    }

    private static List<Object> methods(Class<?> type) {
        Set<Method> all = new LinkedHashSet<>(Arrays.asList(type.getDeclaredMethods()));
        all.addAll(Arrays.asList(type.getMethods()));
        List<Object> methods = new ArrayList<>();
        for (Method each : all) {
            boolean isLambda = each.isSynthetic() && !each.isBridge();
            if (!isLambda && each.getDeclaringClass() != Object.class) {
                methods.add(Json.object(
                        "name", each.getName(),
                        "parameters", names(each.getParameterTypes()),
                        "returns", each.getReturnType().getSimpleName(),
                        "modifiers", modifiers(each.getModifiers())));
            }
        }
        return methods;
    }

    private static Set<String> ancestors(Class<?> type) {
        List<Class<?>> parents = new ArrayList<>(Arrays.asList(type.getInterfaces()));
        if (type.getSuperclass() != null) {
            parents.add(0, type.getSuperclass());
        }
        Set<String> names = new LinkedHashSet<>();
        for (Class<?> parent : parents) {
            names.add(parent.getSimpleName());
            names.addAll(ancestors(parent));
        }
        return names;
    }

    private static List<String> names(Class<?>[] types) {
        List<String> names = new ArrayList<>();
        for (Class<?> type : types) {
            names.add(type.getSimpleName());
        }
        return names;
    }

    private static List<String> modifiers(int flags) {
        return Arrays.asList(Modifier.toString(flags).split(" "));
    }
}
