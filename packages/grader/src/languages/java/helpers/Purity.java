package gamesjudge;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.*;

/** Tells classes that can reach nothing but their own objects and the standard streams. */
final class Purity {
    /** The starts of the names of classes that leave something behind in a JVM or on the disk. */
    private static final String[] CLASSES = {
        "java/lang/Thread", "java/lang/Process", "java/lang/ClassLoader", "java/lang/ref/", "java/lang/management/",
        "java/io/File", "java/io/RandomAccessFile", "java/io/Console", "java/nio/file/", "java/nio/channels/", "java/nio/ByteBuffer",
        "java/util/concurrent/", "java/util/Timer", "java/util/logging/", "java/util/prefs/", "java/util/ResourceBundle",
        "java/net/", "java/awt/", "java/security/", "javax/", "sun/", "jdk/", "com/sun/",
    };
    /** Classes and methods that do so, by their whole names. */
    private static final Set<String> NAMES = new HashSet<>(Arrays.asList(
            "java/lang/Runtime", "parallel", "parallelStream", "parallelSort", "finalize", "setDefault",
            "setProperty", "clearProperty", "getProperties", "setProperties", "setSecurityManager", "loadLibrary"));
    /** The magic number and the two version numbers, which come before the constants. */
    private static final int HEADER_BYTES = 8;
    private static final int TEXT_TAG = 1;
    /** The bytes after each kind of constant, by its tag, as in section 4.4 of the JVM's specification. */
    private static final int[] CONSTANT_SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    static boolean isPure(byte[] classFile) throws IOException {
        DataInputStream file = new DataInputStream(new ByteArrayInputStream(classFile));
        file.skipBytes(HEADER_BYTES);
        int count = file.readUnsignedShort();
        for (int at = 1; at < count; at++) {
            int tag = file.readUnsignedByte();
            if (tag == TEXT_TAG && isImpure(file.readUTF())) {
                return false;
            }
            file.skipBytes(CONSTANT_SIZES[tag]);
            // A long or a double takes two places in the table of constants.
            if (CONSTANT_SIZES[tag] == Long.BYTES) {
                at++;
            }
        }
        return true;
    }

    private static boolean isImpure(String name) {
        for (String start : CLASSES) {
            if (name.startsWith(start)) {
                return true;
            }
        }
        return NAMES.contains(name);
    }
}
