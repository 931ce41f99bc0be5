package gamesjudge;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.*;

/**
 * Runs one solution again and again, each time with its classes loaded afresh. The arguments are
 * the classes' jar, and the milliseconds and bytes of output that a run may take. A request is
 * a line of Base64 fields: the input, the main class and its arguments. The answer is the exit
 * status, stdout and stderr. At the first sign that a fresh process might differ, this one ends.
 */
public final class Warm extends Thread {
    /** A quarter of a fresh process's, since code that the JVM has compiled needs less stack than a fresh process would. */
    private static final long STACK_BYTES = 16 << 20;

    /** The solution's classes that have been found harmless; null in any other process. */
    private static Set<String> pureClasses;

    private final SolutionLoader loader;
    private final List<String> command;
    private int status = 1;

    private Warm(SolutionLoader loader, List<String> command) {
        super(null, null, "main", STACK_BYTES);
        this.loader = loader;
        this.command = command;
        setContextClassLoader(loader);
    }

    public static void main(String[] args) throws Exception {
        String jar = args[0];
        long mostMillis = Long.parseLong(args[1]);
        int mostBytes = Integer.parseInt(args[2]);
        pureClasses = new HashSet<>();
        PrintStream answers = System.out;
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        long files = fingerprint(new File("."));
        for (String request; (request = requests.readLine()) != null; ) {
            String[] fields = request.split(" ", -1);
            List<String> command = new ArrayList<>();
            for (int at = 1; at < fields.length; at++) {
                command.add(new String(Base64.getDecoder().decode(fields[at]), StandardCharsets.UTF_8));
            }
            Output out = new Output(mostBytes);
            Output err = new Output(mostBytes);
            // Buffered, so that reading it once it is closed fails as it does on the real one.
            System.setIn(new BufferedInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(fields[0]))));
            // Buffered as the real one is, which loses the bytes that were written singly after the last line.
            PrintStream stdout = new PrintStream(new BufferedOutputStream(out), true, "UTF-8");
            System.setOut(stdout);
            System.setErr(new PrintStream(err, true, "UTF-8"));
            Warm run = new Warm(new SolutionLoader(SolutionLoader.read(jar)), command);
            run.start();
            run.join(mostMillis);
            if (run.isAlive()) {
                answers.println("slow");
            }
            if (run.isAlive() || fingerprint(new File(".")) != files) {
                giveUp();
            }
            int flushed = out.size();
            stdout.flush();
            if (out.size() != flushed) {
                giveUp();
            }
            answers.println(encode(String.valueOf(run.status).getBytes()) + " " + encode(out.toByteArray()) + " " + encode(err.toByteArray()));
        }
    }

    @Override
    public void run() {
        try {
            Method main = loader.loadClass(command.get(0)).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) command.subList(1, command.size()).toArray(new String[0]));
            status = 0;
        } catch (InvocationTargetException crash) {
            if (crash.getCause() instanceof VirtualMachineError) {
                giveUp();
            }
            System.err.println(crash.getCause());
        } catch (Throwable unusualMain) {
            giveUp();
        }
    }

    static boolean isActive() {
        return pureClasses != null;
    }

    /** Called before a class of the solution's is first used. */
    static void admit(String name, byte[] classFile) {
        try {
            if (isActive() && pureClasses.add(name) && !Purity.isPure(classFile)) {
                giveUp();
            }
        } catch (IOException | RuntimeException unreadable) {
            giveUp();
        }
    }

    private static void giveUp() {
        Runtime.getRuntime().halt(0);
    }

    /** Changes when a file is written beside the program. The grader's own folder is left out. */
    private static long fingerprint(File file) {
        long sum = file.getName().hashCode() + file.lastModified() + file.length();
        File[] children = file.getName().equals(".games-judge") ? null : file.listFiles();
        for (File child : children == null ? new File[0] : children) {
            sum += fingerprint(child);
        }
        return sum;
    }

    private static String encode(byte[] bytes) {
        return Base64.getEncoder().encodeToString(bytes);
    }

    private static final class Output extends ByteArrayOutputStream {
        private final int most;

        Output(int most) {
            this.most = most;
        }

        @Override
        public synchronized void write(int one) {
            write(new byte[] {(byte) one}, 0, 1);
        }

        @Override
        public synchronized void write(byte[] bytes, int offset, int length) {
            if (count + length > most) {
                giveUp();
            }
            super.write(bytes, offset, length);
        }
    }
}
