import com.sun.tools.javac.api.JavacTaskImpl;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles many programs in one process: java Check.java RUNTIME PROJECT...
 * A project is a folder with sdk/ and programs/. Faults are printed as FILE:LINE: MESSAGE.
 * Only the declarations of an SDK are compiled, so the runtime needs only what those name.
 */
public class Check {
    public static void main(String[] args) throws Exception {
        var compiler = ToolProvider.getSystemJavaCompiler();
        for (var project : List.of(args).subList(1, args.length)) {
            var options = List.of(
                "--release", "11", "-proc:none", "-nowarn", "-Xmaxerrs", "1000000", "--should-stop=ifError=FLOW",
                "-sourcepath", args[0] + File.pathSeparator + Path.of(project, "sdk"));
            try (var files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
                 var paths = Files.walk(Path.of(project, "programs"))) {
                var programs = files.getJavaFileObjectsFromPaths(paths.filter(Files::isRegularFile).collect(Collectors.toList()));
                if (!programs.iterator().hasNext()) {
                    continue;
                }
                var task = (JavacTaskImpl) compiler.getTask(null, files, Check::report, options, null, programs);
                // The public analyze() would go on to the method bodies of every class that the programs name.
                task.analyze(task.enter());
            }
        }
    }

    static void report(Diagnostic<? extends JavaFileObject> d) {
        if (d.getKind() == Diagnostic.Kind.ERROR) {
            var message = d.getMessage(null).replaceAll("\\s+", " ");
            System.out.printf("%s:%d: %s%n", d.getSource().getName(), d.getLineNumber(), message);
        }
    }
}
