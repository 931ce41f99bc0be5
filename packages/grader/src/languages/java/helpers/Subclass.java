package gamesjudge;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;

/** Writes an empty subclass of an abstract class as a class file, which saves a second compilation. */
final class Subclass {
    static Constructor<?> constructorFor(Constructor<?> inherited, SolutionLoader loader) throws Exception {
        String parent = inherited.getDeclaringClass().getName();
        String child = parent + "$Probe";
        Class<?>[] types = inherited.getParameterTypes();
        return loader.define(child, classFile(child, parent, types)).getConstructor(types);
    }

    /** The layout is chapter 4 of the Java Virtual Machine Specification. */
    private static byte[] classFile(String child, String parent, Class<?>[] types) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream file = new DataOutputStream(bytes);
        file.writeInt(0xCAFEBABE);
        shorts(file, 0, 50, 10); // Java 6, which needs no stack maps; nine constants
        String descriptor = MethodType.methodType(void.class, types).toMethodDescriptorString();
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
        return bytes.toByteArray();
    }

    private static void shorts(DataOutputStream file, int... values) throws IOException {
        for (int value : values) {
            file.writeShort(value);
        }
    }
}
