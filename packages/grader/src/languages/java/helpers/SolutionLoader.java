package gamesjudge;

import java.io.DataInputStream;
import java.io.IOException;
import java.util.*;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Loads a solution's classes afresh, so that no static field remembers an earlier use. */
final class SolutionLoader extends ClassLoader {
    /** A process has one solution, whose files are read once. */
    private static Map<String, byte[]> onDisk;

    private final Map<String, byte[]> classFiles;

    SolutionLoader(Map<String, byte[]> classFiles) {
        super(SolutionLoader.class.getClassLoader());
        this.classFiles = classFiles;
    }

    /** The class files in a jar, by the classes' full names, in order. */
    static Map<String, byte[]> read(String jar) throws IOException {
        if (onDisk != null) {
            return onDisk;
        }
        onDisk = new TreeMap<>();
        try (ZipFile zip = new ZipFile(jar)) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                byte[] bytes = new byte[(int) entry.getSize()];
                new DataInputStream(zip.getInputStream(entry)).readFully(bytes);
                String path = entry.getName();
                onDisk.put(path.substring(0, path.lastIndexOf('.')).replace('/', '.'), bytes);
            }
        }
        return onDisk;
    }

    List<Class<?>> allClasses() throws ClassNotFoundException {
        List<Class<?>> classes = new ArrayList<>();
        for (String name : classFiles.keySet()) {
            classes.add(loadClass(name));
        }
        return classes;
    }

    /** The innermost of the solution's own lines in a stack trace. */
    String origin(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (classFiles.containsKey(frame.getClassName())) {
                return frame.getFileName() + ":" + frame.getLineNumber();
            }
        }
        return null;
    }

    /** Drops the lines below the solution's own, which are the grader's and would only confuse. */
    Throwable trim(Throwable thrown) {
        StackTraceElement[] frames = thrown.getStackTrace();
        int length = frames.length;
        while (length > 0 && !classFiles.containsKey(frames[length - 1].getClassName())) {
            length--;
        }
        thrown.setStackTrace(Arrays.copyOf(frames, length));
        return thrown;
    }

    Class<?> define(String name, byte[] bytes) {
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }

    /** The parent has these classes on its path too, so it is asked last and not first. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = classFiles.get(name);
        if (bytes == null) {
            return super.loadClass(name, resolve);
        }
        Warm.admit(name, bytes);
        return define(name, bytes);
    }
}
