package gamesjudge;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.*;

/** Loads a solution's classes afresh, so that no static field remembers an earlier use. */
final class SolutionLoader extends ClassLoader {
    private final Map<String, byte[]> classFiles;

    SolutionLoader(Map<String, byte[]> classFiles) {
        super(SolutionLoader.class.getClassLoader());
        this.classFiles = classFiles;
    }

    /** The class files under a folder, by the classes' full names, in order. */
    static Map<String, byte[]> read(String folder) throws IOException {
        Map<String, byte[]> classFiles = new TreeMap<>();
        read(new File(folder), "", classFiles);
        return classFiles;
    }

    private static void read(File folder, String prefix, Map<String, byte[]> classFiles) throws IOException {
        for (File child : folder.listFiles()) {
            String name = prefix + child.getName();
            if (child.isDirectory()) {
                read(child, name + ".", classFiles);
            } else if (name.endsWith(".class")) {
                classFiles.put(name.substring(0, name.lastIndexOf('.')), Files.readAllBytes(child.toPath()));
            }
        }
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
        return bytes == null ? super.loadClass(name, resolve) : define(name, bytes);
    }
}
