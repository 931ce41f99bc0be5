package gamesjudge;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Runs a main class on input that comes a byte at a time, so no Scanner swallows another's share. */
public final class Launcher {
    public static void main(String[] args) throws Throwable {
        InputStream source = System.in;
        System.setIn(new InputStream() {
            @Override
            public int read() throws IOException {
                return source.read();
            }

            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                return source.read(buffer, offset, Math.min(length, 1));
            }
        });
        Method main = Thread.currentThread().getContextClassLoader().loadClass(args[0]).getMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException failure) {
            throw failure.getCause();
        }
    }
}
