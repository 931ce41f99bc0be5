import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.*;
import javax.tools.*;

/**
 * A compiler that stays warm. Each request is a line of Base64 fields: a folder, the number of jars
 * in its lib folder, and javac's options. The answer is "ok" or "errors", and the log. It runs as a source file.
 */
public class CompileService {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();

    public static void main(String[] args) throws IOException {
        StandardJavaFileManager shared = newFileManager();
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        for (String request; (request = requests.readLine()) != null; ) {
            List<String> fields = new ArrayList<>();
            for (String field : request.split(" ")) {
                fields.add(new String(Base64.getDecoder().decode(field), StandardCharsets.UTF_8));
            }
            File folder = new File(fields.remove(0));
            int jars = Integer.parseInt(fields.remove(0));
            // A file manager keeps every jar open that it has seen.
            StandardJavaFileManager files = jars == 0 ? shared : newFileManager();
            StringWriter log = new StringWriter();
            boolean compiled = compile(files, folder, jars, fields, log);
            if (files != shared) {
                files.close();
            }
            System.out.println(encode(compiled ? "ok" : "errors") + " " + encode(log.toString()));
        }
    }

    private static StandardJavaFileManager newFileManager() {
        return COMPILER.getStandardFileManager(null, Locale.US, StandardCharsets.UTF_8);
    }

    private static boolean compile(StandardJavaFileManager files, File folder, int jars, List<String> options, Writer log)
            throws IOException {
        List<File> classPath = new ArrayList<>();
        for (int at = 0; at < jars; at++) {
            classPath.add(new File(folder, "lib/" + at + ".jar"));
        }
        List<File> sources = new ArrayList<>();
        for (String name : Files.readAllLines(new File(folder, "sources.txt").toPath())) {
            sources.add(new File(folder, name));
        }
        files.setLocation(StandardLocation.CLASS_PATH, classPath);
        files.setLocation(StandardLocation.CLASS_OUTPUT, Arrays.asList(new File(folder, "classes")));
        return COMPILER.getTask(log, files, null, options, null, files.getJavaFileObjectsFromFiles(sources)).call();
    }

    private static String encode(String text) {
        return Base64.getEncoder().encodeToString(text.getBytes(StandardCharsets.UTF_8));
    }
}
