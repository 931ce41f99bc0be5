package gamesjudge;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.util.*;

/** One of a controller's methods, with a command's words converted to its parameters' types. */
final class Call {
    private final Method method;
    private final Object[] arguments;

    private Call(Method method, Object[] arguments) {
        this.method = method;
        this.arguments = arguments;
    }

    static Call of(Class<?> controller, String name, String[] words) throws NoSuchMethodException {
        // An array or a list at the end takes any number of words, so other counts may fit too.
        for (int count = words.length + 1; count >= 0; count--) {
            for (Method method : Overloads.of(controller, name, count)) {
                Object[] arguments = argumentsFor(method.getParameterTypes(), words);
                if (arguments != null) {
                    return new Call(method, arguments);
                }
            }
        }
        throw new NoSuchMethodException("the controller has no method " + name + " that takes these " + words.length + " words");
    }

    Object invoke(Object controller) throws ReflectiveOperationException {
        return method.invoke(controller, arguments);
    }

    /** Null unless the words fit. */
    private static Object[] argumentsFor(Class<?>[] types, String[] words) {
        int last = types.length - 1;
        boolean takesRest = last >= 0 && (types[last].isArray() || Collection.class.isAssignableFrom(types[last]));
        if (!takesRest && types.length != words.length) {
            return null;
        }
        Object[] arguments = new Object[types.length];
        try {
            for (int at = 0; at < types.length; at++) {
                arguments[at] = takesRest && at == last
                        ? convertAll(Arrays.copyOfRange(words, at, words.length), types[at])
                        : convert(words[at], types[at]);
            }
        } catch (IllegalArgumentException unfit) {
            return null;
        }
        return arguments;
    }

    private static Object convertAll(String[] words, Class<?> type) {
        if (!type.isArray()) {
            return new ArrayList<>(Arrays.asList(words));
        }
        Object items = Array.newInstance(type.getComponentType(), words.length);
        for (int at = 0; at < words.length; at++) {
            Array.set(items, at, convert(words[at], type.getComponentType()));
        }
        return items;
    }

    private static Object convert(String word, Class<?> type) {
        switch (type.getSimpleName()) {
            case "String":
                return word;
            case "int":
            case "Integer":
                return Integer.valueOf(word);
            case "long":
            case "Long":
                return Long.valueOf(word);
            case "double":
            case "Double":
                return Double.valueOf(word);
            case "float":
            case "Float":
                return Float.valueOf(word);
            case "boolean":
            case "Boolean":
                return Boolean.valueOf(word);
            case "char":
            case "Character":
                return word.charAt(0);
            case "BigDecimal":
                return new BigDecimal(word);
            default:
                throw new IllegalArgumentException();
        }
    }
}
