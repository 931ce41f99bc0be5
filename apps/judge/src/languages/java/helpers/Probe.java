package gamesjudge;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

/**
 * Describes classes and tries their guards. Each line of input is a request, in tab-separated
 * fields, and so is each answer; probe.ts has the other end. The argument is the classes' folder.
 */
public final class Probe {
    private static final PrintStream ANSWERS = System.out;
    private static Path classFolder;
    private static Object kept;

    public static void main(String[] args) throws IOException {
        classFolder = Paths.get(args[0]);
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(System.err);
        for (String request; (request = requests.readLine()) != null; ) {
            Deque<String> fields = new ArrayDeque<>(Arrays.asList(request.split("\t", -1)));
            boolean describes = fields.pop().equals("describe");
            String key = fields.pop();
            try {
                if (describes) {
                    describe(key, Class.forName(key, false, Probe.class.getClassLoader()));
                    continue;
                }
                Object result = null;
                while (!fields.isEmpty()) {
                    result = evaluate(fields);
                }
                answer(key, "returned", result);
            } catch (InvocationTargetException thrown) {
                Throwable cause = thrown.getCause();
                answer(key, "threw", cause.getClass().getSimpleName(), cause.getMessage(),
                        cause instanceof IllegalArgumentException, origin(cause));
            } catch (Exception | LinkageError unreachable) {
                answer(key, "unreachable");
            }
        }
        ANSWERS.flush();
        Runtime.getRuntime().halt(0);
    }

    private static void answer(Object... fields) {
        StringJoiner line = new StringJoiner("\t");
        for (Object field : fields) {
            line.add(String.valueOf(field).replaceAll("[\t\r\n]", " "));
        }
        ANSWERS.println(line);
    }

    /** The innermost of the submission's own lines. */
    private static String origin(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (!frame.getClassName().matches("(java|jdk|sun|gamesjudge)\\..*") && frame.getFileName() != null) {
                return frame.getFileName() + ":" + frame.getLineNumber();
            }
        }
        return "";
    }

    private static String names(Class<?>[] types) {
        StringJoiner names = new StringJoiner(",");
        for (Class<?> type : types) {
            names.add(type.getSimpleName());
        }
        return names.toString();
    }

    private static void describeAncestors(String key, Class<?> type) {
        if (type == null) {
            return;
        }
        answer(key, "ancestor", type.getSimpleName());
        describeAncestors(key, type.getSuperclass());
        for (Class<?> face : type.getInterfaces()) {
            describeAncestors(key, face);
        }
    }

    private static void describe(String key, Class<?> type) {
        answer(key, "type", Modifier.toString(type.getModifiers()));
        describeAncestors(key, type);
        for (Constructor<?> each : type.getDeclaredConstructors()) {
            answer(key, "constructor", names(each.getParameterTypes()), Modifier.toString(each.getModifiers()));
        }
        for (Method each : type.getMethods()) {
            answer(key, "method", each.getName() + "(" + names(each.getParameterTypes()) + ")", each.getReturnType().getSimpleName());
        }
        for (Field each : type.getDeclaredFields()) {
            if (!each.isSynthetic()) {
                answer(key, "field", each.getName(), Modifier.toString(each.getModifiers()));
            }
        }
    }

    /** Expressions come in prefix form: an operator, then its operands. */
    private static Object evaluate(Deque<String> fields) throws Exception {
        switch (fields.pop()) {
            case "string":
                return fields.pop();
            case "int":
                return Integer.valueOf(fields.pop());
            case "keep":
                return kept = evaluate(fields);
            case "kept":
                return kept;
            case "create":
                return create(Class.forName(fields.pop()), arguments(fields));
            case "call":
                return call(fields.pop(), evaluate(fields), arguments(fields));
            default:
                return null;
        }
    }

    private static Object[] arguments(Deque<String> fields) throws Exception {
        Object[] values = new Object[Integer.parseInt(fields.pop())];
        for (int at = 0; at < values.length; at++) {
            values[at] = evaluate(fields);
        }
        return values;
    }

    private static Object call(String name, Object target, Object[] values) throws Exception {
        for (Method method : target.getClass().getMethods()) {
            if (method.getName().equals(name) && method.getParameterCount() == values.length) {
                method.setAccessible(true);
                try {
                    return method.invoke(target, values);
                } catch (IllegalArgumentException otherOverload) {
                    continue;
                }
            }
        }
        throw new NoSuchMethodException(name);
    }

    private static Object create(Class<?> type, Object[] values) throws Exception {
        for (Constructor<?> each : type.getDeclaredConstructors()) {
            if (each.getParameterCount() == values.length) {
                Constructor<?> usable = Modifier.isAbstract(type.getModifiers()) ? concrete(each) : each;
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

    /** Writes an empty subclass as a class file, which saves starting the compiler a second time. */
    private static Constructor<?> concrete(Constructor<?> inherited) throws Exception {
        String parent = inherited.getDeclaringClass().getName();
        String child = parent + "$Probe";
        Class<?>[] types = inherited.getParameterTypes();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream file = new DataOutputStream(bytes);
        file.writeInt(0xCAFEBABE);
        shorts(file, 0, 50, 10); // Java 6, which needs no stack maps; nine constants
        String descriptor = java.lang.invoke.MethodType.methodType(void.class, types).toMethodDescriptorString();
        for (String text : new String[] {child.replace('.', '/'), parent.replace('.', '/'), "<init>", descriptor, "Code"}) {
            file.writeByte(1);
            file.writeUTF(text);
        }
        file.write(new byte[] {7, 0, 1, 7, 0, 2}); // 6 and 7: the two classes
        file.write(new byte[] {12, 0, 3, 0, 4, 10, 0, 7, 0, 8}); // 8 and 9: the parent's constructor
        shorts(file, 0x21, 6, 7, 0, 0, 1); // public; no interfaces or fields; one method
        shorts(file, 1, 3, 4, 1, 5); // a public <init> with a Code attribute
        int codeLength = 2 * types.length + 5;
        file.writeInt(codeLength + 12);
        shorts(file, types.length + 1, types.length + 1); // stack and locals
        file.writeInt(codeLength);
        file.writeByte(0x2a); // aload_0
        for (int at = 0; at < types.length; at++) {
            file.writeByte(types[at].isPrimitive() ? 0x15 : 0x19); // iload or aload
            file.writeByte(at + 1);
        }
        file.write(new byte[] {(byte) 0xb7, 0, 9, (byte) 0xb1}); // invokespecial, return
        shorts(file, 0, 0, 0); // no handlers, and no more attributes
        Files.write(classFolder.resolve(child.replace('.', '/') + ".class"), bytes.toByteArray());
        return Class.forName(child).getConstructor(types);
    }

    private static void shorts(DataOutputStream file, int... values) throws IOException {
        for (int value : values) {
            file.writeShort(value);
        }
    }
}
