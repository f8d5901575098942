import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;

/**
 * Runs a compiled program again and again in one JVM. Each run loads its classes afresh, and so has its own statics.
 * It may also start once for an input, so it has no lambdas, streams or patterns, which are slow to load.
 */
public class FloodlineDriver {
    private static final int MOST_OUTPUT = 1 << 20;
    /** In a class file, by the constant's tag. */
    private static final int[] CONSTANT_BYTES = {0, 0, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};

    /** A program's classes by name, and the one that it starts from. `method` is empty if it reads stdin. */
    static class Program {
        final Map<String, byte[]> classes = new HashMap<>();
        String start;
        String method;
    }

    /** One run, and what has come of it. */
    static class Run extends ThreadGroup {
        /** Named as in `src/record/execution.rs`. It is set once, and what is printed after that is dropped. */
        volatile String ending;
        /** What a method has returned, as a line of JSON for each call. */
        volatile String returned = "";
        volatile String errors = "";
        final ByteArrayOutputStream printed = new ByteArrayOutputStream();
        byte[] trace = {};
        long nanoseconds;

        Run() {
            super("program");
        }

        synchronized void end(String how, String why) {
            if (ending != null) return;
            errors = why;
            ending = how;
        }

        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
            StringWriter text = new StringWriter();
            thrown.printStackTrace(new PrintWriter(text));
            end(thrown instanceof OutOfMemoryError ? "out-of-memory" : "error", text.toString());
        }
    }

    /** `serve`, or `once` for a method with its arguments on stdin; then the class and the method. */
    public static void main(String[] words) throws Throwable {
        if (words[0].equals("once")) {
            String returned = call(Class.forName(words[1]), words[2], System.in, Integer.parseInt(words[3]));
            // What the class has printed comes before the record separator, and is not judged.
            System.out.print((char) 0x1e + returned);
            return;
        }
        DataInputStream requests = new DataInputStream(new BufferedInputStream(System.in));
        DataOutputStream replies = new DataOutputStream(new BufferedOutputStream(System.out));
        Map<String, Program> programs = new HashMap<>();
        while (true) {
            String[] request = new String[5];
            for (int nth = 0; nth < request.length; nth++) {
                byte[] bytes = new byte[requests.readInt()];
                requests.readFully(bytes);
                request[nth] = new String(bytes, StandardCharsets.UTF_8);
            }
            Program program = programs.get(request[0]);
            if (program == null) {
                programs.put(request[0], program = new Program());
                program.start = words[1];
                program.method = words[2];
                readClasses(new File(request[0]), "", program.classes);
            }
            int calls = Integer.parseInt(request[2]);
            Run run = run(program, request[1], calls, Long.parseLong(request[3]), Integer.parseInt(request[4]), 0);
            for (byte[] bytes : reply(run)) {
                replies.writeInt(bytes.length);
                replies.write(bytes);
            }
            replies.flush();
            if (run.ending.equals("too-much-output")) Runtime.getRuntime().halt(0);
        }
    }

    /** As `JavaReply` reads it. */
    static byte[][] reply(Run run) {
        String[] texts = {run.ending, run.returned, run.errors, Long.toString(run.nanoseconds)};
        byte[][] parts = {null, null, null, null, run.printed.toByteArray(), run.trace};
        for (int nth = 0; nth < texts.length; nth++) parts[nth] = texts[nth].getBytes(StandardCharsets.UTF_8);
        return parts;
    }

    static void readClasses(File folder, String prefix, Map<String, byte[]> classes) throws IOException {
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName();
            if (name.startsWith("FloodlineDriver")) continue;
            if (file.isDirectory()) readClasses(file, name + ".", classes);
            else if (name.endsWith(".class")) classes.put(name.substring(0, name.length() - 6), Files.readAllBytes(file.toPath()));
        }
    }

    /** With `traceBytes`, the program is one that records. Without `milliseconds`, it may take any time. */
    static Run run(final Program program, String input, final int calls, long stackBytes, int traceBytes, long milliseconds)
            throws Exception {
        final Run run = new Run();
        final ClassLoader loader = new Loader(program.classes);
        final InputStream given = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
        final boolean readsStdin = program.method.isEmpty();
        System.setIn(readsStdin ? given : new ByteArrayInputStream(new byte[0]));
        System.setErr(new PrintStream(new Sink(null, false)));
        System.setOut(new PrintStream(new Sink(run, readsStdin), false, "UTF-8"));
        Class<?> recorder = traceBytes > 0 ? loader.loadClass("floodline.Recorder") : null;
        if (recorder != null) recorder.getField("mostBytes").setInt(null, traceBytes);
        Runnable begin = new Runnable() {
            @Override
            public void run() {
                try {
                    Class<?> start = loader.loadClass(program.start);
                    if (readsStdin) invoke(start.getDeclaredMethod("main", String[].class), null, new Object[] {new String[0]});
                    else run.returned = call(start, program.method, given, calls);
                } catch (Throwable thrown) {
                    run.uncaughtException(null, thrown);
                }
            }
        };
        long began = System.nanoTime();
        Thread first = new Thread(run, begin, "main", stackBytes);
        Thread[] threads = new Thread[16];
        first.start();
        for (boolean isWorking = true; isWorking && run.ending == null; ) {
            try {
                isWorking = waitsALittle(run, threads);
            } catch (OutOfMemoryError full) {
                // The program has filled the memory, and is about to get the same error.
            }
            if (isWorking && milliseconds > 0 && System.nanoTime() - began > milliseconds * 1000000) run.end("timed-out", "");
        }
        run.nanoseconds = System.nanoTime() - began;
        run.end("returned", "");
        if (recorder != null) {
            if (run.ending.equals("timed-out")) recorder.getField("mostBytes").setInt(null, 0);
            first.join(200);
            run.trace = (byte[]) recorder.getMethod("finish").invoke(null);
        }
        return run;
    }

    /** False if no thread is left to wait for. A program may do its work in one of its own, in order to have a deep stack. */
    private static boolean waitsALittle(Run run, Thread[] threads) throws InterruptedException {
        for (int nth = run.enumerate(threads) - 1; nth >= 0; nth--) {
            if (threads[nth].isDaemon()) continue;
            threads[nth].join(20);
            return true;
        }
        return false;
    }

    /** Takes the place of `System.exit`. */
    public static void exit(int status) {
        ThreadGroup group = Thread.currentThread().getThreadGroup();
        if (!(group instanceof Run)) System.exit(status);
        ((Run) group).end(status == 0 ? "returned" : "error", "Error: exit status " + status);
        throw new Error("exit");
    }

    private static class Sink extends OutputStream {
        private final Run run;
        private final boolean isJudged;

        Sink(Run run, boolean isJudged) {
            this.run = run;
            this.isJudged = isJudged;
        }

        @Override
        public void write(int letter) {
            write(new byte[] {(byte) letter}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) {
            ThreadGroup writer = Thread.currentThread().getThreadGroup();
            // A run that has been given up on may still be printing.
            if (run == null || run.ending != null || (writer instanceof Run && writer != run)) return;
            if (run.printed.size() + length <= MOST_OUTPUT) run.printed.write(bytes, start, length);
            else if (isJudged) run.end("too-much-output", "");
        }
    }

    /** The program's own classes come first, since this file's may have their names. */
    private static class Loader extends ClassLoader {
        private final Map<String, byte[]> classes;

        Loader(Map<String, byte[]> classes) {
            super(FloodlineDriver.class.getClassLoader());
            this.classes = classes;
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!classes.containsKey(name)) return super.loadClass(name, resolve);
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) return loaded;
            byte[] bytes = withOwnExit(classes.get(name));
            return defineClass(name, bytes, 0, bytes.length);
        }
    }

    /** A class file in whose constant pool `System.exit` names our `exit`. */
    private static byte[] withOwnExit(byte[] file) {
        java.nio.ByteBuffer bytes = java.nio.ByteBuffer.wrap(file.clone());
        int[] starts = new int[bytes.getChar(8)];
        int end = 10;
        for (int nth = 1; nth < starts.length; nth++) {
            starts[nth] = end;
            int tag = file[end];
            end += tag == 1 ? 3 + bytes.getChar(end + 1) : CONSTANT_BYTES[tag];
            if (tag == 5 || tag == 6) nth++;
        }
        boolean exits = false;
        for (int start : starts) {
            if (start == 0 || file[start] != 10) continue;
            String[] names = new String[2];
            for (int nth = 0; nth < 2; nth++) {
                int text = starts[bytes.getChar(starts[bytes.getChar(start + 1 + 2 * nth)] + 1)];
                names[nth] = new String(file, text + 3, bytes.getChar(text + 1), StandardCharsets.UTF_8);
            }
            if (!names[0].equals("java/lang/System") || !names[1].equals("exit")) continue;
            bytes.putChar(start + 1, (char) (starts.length + 1));
            exits = true;
        }
        if (!exits) return file;
        byte[] name = FloodlineDriver.class.getName().replace('.', '/').getBytes(StandardCharsets.UTF_8);
        bytes.putChar(8, (char) (starts.length + 2));
        return java.nio.ByteBuffer.allocate(file.length + name.length + 6).put(bytes.array(), 0, end)
                .put((byte) 1).putChar((char) name.length).put(name).put((byte) 7).putChar((char) starts.length)
                .put(file, end, file.length - end).array();
    }

    private static Object invoke(Method method, Object object, Object[] arguments) throws Throwable {
        method.setAccessible(true);
        try {
            return method.invoke(object, arguments);
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
    }

    /** The input has the arguments of so many calls, a JSON value a line. Each call is of a new object. */
    private static String call(Class<?> solution, String name, InputStream input, int calls) throws Throwable {
        BufferedReader reader = new BufferedReader(new InputStreamReader(input, StandardCharsets.UTF_8));
        List<String> lines = new ArrayList<>();
        for (String line = reader.readLine(); line != null; line = reader.readLine()) lines.add(line);
        int count = lines.size() / calls;
        Method method = null;
        for (Method other : solution.getDeclaredMethods()) {
            boolean fits = other.getName().equals(name) && other.getParameterCount() == count;
            if (fits && (method == null || Modifier.isPublic(other.getModifiers()))) method = other;
        }
        if (method == null) throw new NoSuchMethodException(name + " with " + count + " arguments");
        Constructor<?> constructor = solution.getDeclaredConstructor();
        constructor.setAccessible(true);
        StringBuilder results = new StringBuilder();
        for (int call = 0; call < calls; call++) {
            Object[] arguments = new Object[count];
            for (int nth = 0; nth < count; nth++) {
                arguments[nth] = new Json(lines.get(call * count + nth)).read(method.getGenericParameterTypes()[nth]);
            }
            write(invoke(method, constructor.newInstance(), arguments), results);
            results.append('\n');
        }
        return results.toString();
    }

    private static void write(Object value, StringBuilder json) {
        if (value instanceof Collection) value = ((Collection<?>) value).toArray();
        if (value instanceof String || value instanceof Character) {
            json.append('"').append(value.toString().replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n")).append('"');
        } else if (value != null && value.getClass().isArray()) {
            json.append('[');
            for (int nth = 0; nth < Array.getLength(value); nth++) write(Array.get(value, nth), nth > 0 ? json.append(',') : json);
            json.append(']');
        } else {
            json.append(value);
        }
    }

    /** Reads a value without spaces as a parameter's type has it. */
    private static class Json {
        private final String text;
        private int at;

        Json(String text) {
            this.text = text;
        }

        Object read(Type type) {
            Class<?> plain = (Class<?>) (type instanceof ParameterizedType ? ((ParameterizedType) type).getRawType() : type);
            if (plain.isArray() || Collection.class.isAssignableFrom(plain)) {
                if (text.charAt(at) != '[') throw new IllegalArgumentException("an argument is no list, and its parameter is");
                Type inner = plain.isArray() ? plain.getComponentType() : ((ParameterizedType) type).getActualTypeArguments()[0];
                List<Object> entries = new ArrayList<>();
                while (text.charAt(at++) != ']' && text.charAt(at) != ']') entries.add(read(inner));
                if (entries.isEmpty()) at++;
                if (!plain.isArray()) return entries;
                Object array = Array.newInstance(plain.getComponentType(), entries.size());
                for (int nth = 0; nth < entries.size(); nth++) Array.set(array, nth, entries.get(nth));
                return array;
            }
            String word = word();
            if (plain == int.class || plain == Integer.class) return Integer.valueOf(word);
            if (plain == long.class || plain == Long.class) return Long.valueOf(word);
            if (plain == double.class || plain == Double.class) return Double.valueOf(word);
            if (plain == boolean.class || plain == Boolean.class) return Boolean.valueOf(word);
            if (plain == char.class || plain == Character.class) return word.charAt(0);
            return word;
        }

        private String word() {
            StringBuilder word = new StringBuilder();
            if (text.charAt(at) != '"') {
                while (at < text.length() && ",]".indexOf(text.charAt(at)) < 0) word.append(text.charAt(at++));
                return word.toString();
            }
            for (char letter = text.charAt(++at); letter != '"'; letter = text.charAt(++at)) {
                int escape = letter == '\\' ? "nt".indexOf(letter = text.charAt(++at)) : -1;
                word.append(escape < 0 ? letter : "\n\t".charAt(escape));
            }
            at++;
            return word.toString();
        }
    }
}
