// Run this file, copy all that it prints, and paste that into Floodline.
// 이 파일을 실행한 뒤, 출력 전체를 복사해 Floodline에 붙여 넣으세요.
//
// PACKED holds your program, a copy of it that records what it does, and some small inputs. Both are compiled by your
// JDK, in a temporary folder that is then deleted. Nothing is sent anywhere.
import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.zip.*;

public class Main {
    private static final long STACK_BYTES = 256L << 20;
    private static final long MILLISECONDS = 3000;
    /** A run that does not end cannot be stopped, and goes on taking a processor. */
    private static final int MOST_STOPPED = 2;
    /** A console keeps only so much. */
    private static final int TRACE_BYTES = 300000, MOST_PRACTICE_BYTES = 30000, LONGEST_OUTPUT = 20000;

    private static DataInputStream given;
    private static final ByteArrayOutputStream packed = new ByteArrayOutputStream();
    private static final DataOutputStream replies = new DataOutputStream(new DeflaterOutputStream(packed, true));
    private static FloodlineDriver.Program plain, recorded;
    private static int stopped;
    /** By input: its recorded run, if the program can be recorded, and its plain one. */
    private static final Map<String, FloodlineDriver.Run[]> watched = new LinkedHashMap<>();

    /** One judge's inputs, and what has come of them. `src/standalone.rs` writes it. */
    private static class Round {
        final String judge = text();
        final boolean isAssumed = number() == 1, isLikely = number() == 1;
        final List<String[]> inputs = new ArrayList<>();
        final List<String> practice = new ArrayList<>();
        final List<FloodlineDriver.Run> runs = new ArrayList<>();
        String failing;
        int right;
        boolean passesSample;

        Round() {
            for (int left = number(); left > 0; left--) inputs.add(new String[] {text(), text(), text()});
            for (int left = number(); left > 0; left--) practice.add(text());
        }

        void run() throws Exception {
            for (String[] input : inputs) {
                FloodlineDriver.Run run = runOnce(plain, input[0], Integer.parseInt(input[1]));
                String output = plain.method.isEmpty() ? run.printed.toString("UTF-8") : run.returned;
                boolean isRight = run.ending.equals("returned") && words(output).equalsIgnoreCase(words(input[2]));
                passesSample |= isRight && runs.isEmpty();
                runs.add(run);
                if (isRight) right++;
                else if (failing == null && input[1].equals("1")) failing = input[0];
                boolean isHopeless = !passesSample && !isAssumed && (runs.size() > 2 * right + 2 || !run.ending.equals("returned") && right == 0);
                if (isHopeless || run.ending.equals("timed-out") || run.ending.equals("too-much-output")) return;
            }
        }

        /** One small number may agree by chance, so most answers must be right too. From 0.5 up, that is no guess. */
        double likelihood() {
            double share = (double) right / runs.size();
            if (passesSample && share >= 0.5) return share + (isAssumed ? 0.001 : 0);
            return share >= 0.8 && runs.size() == inputs.size() ? share / 4 : isAssumed ? 0.1 : 0;
        }
    }

    public static void main(String[] unused) throws Exception {
        PrintStream console = System.out;
        given = new DataInputStream(new InflaterInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(String.join("", PACKED)))));
        reply(text());
        File folder = Files.createTempDirectory("floodline").toFile();
        try {
            work(folder);
        } finally {
            delete(folder);
        }
        replies.close();
        console.println("=== FLOODLINE: copy from this line ===");
        console.println(Base64.getMimeEncoder(120, new byte[] {'\n'}).encodeToString(packed.toByteArray()));
        console.println("=== FLOODLINE: to this line ===");
        console.flush();
        Runtime.getRuntime().halt(0);
    }

    private static void work(File folder) throws Exception {
        String start = text(), method = text();
        File[] builds = {new File(folder, "plain"), new File(folder, "recorded")};
        Process[] compilers = {compile(builds[0]), compile(builds[1])};
        FloodlineDriver.Program[] programs = {null, null};
        for (int nth = 0; nth < 2; nth++) {
            if (compilers[nth].waitFor() != 0) continue;
            programs[nth] = new FloodlineDriver.Program();
            programs[nth].start = start;
            programs[nth].method = method;
            FloodlineDriver.readClasses(builds[nth], "", programs[nth].classes);
        }
        plain = programs[0];
        recorded = programs[1];
        reply(plain == null ? new String(Files.readAllBytes(new File(builds[0], "said").toPath()), StandardCharsets.UTF_8) : "");
        if (plain == null) return;
        String open = number() == 1 ? text() : null;
        Round best = null;
        for (int left = number(); left > 0 && stopped < MOST_STOPPED; left--) {
            Round round = new Round();
            // A program that misreads an input may fill the memory, so the user's own goes before any in another form.
            if (!round.isLikely) watch(open);
            try {
                round.run();
            } catch (OutOfMemoryError filledByTheProgram) {
                continue;
            }
            if (round.likelihood() > (best == null ? 0 : best.likelihood())) best = round;
        }
        reply(best == null ? "" : best.judge);
        reply(best != null && best.likelihood() >= 0.5 ? "found" : "assumed");
        if (best != null) {
            for (int nth = 0; nth < best.runs.size(); nth++) reply(best.inputs.get(nth)[0], "plain", best.runs.get(nth));
            watch(best.failing);
            watch(best.inputs.get(0)[0]);
        }
        watch(open);
        replyWatched();
        int before = packed.size();
        for (String input : best == null || best.failing == null ? new ArrayList<String>() : best.practice) {
            if (packed.size() - before < MOST_PRACTICE_BYTES && stopped == 0) watch(input);
            replyWatched();
        }
    }

    private static void watch(String input) throws Exception {
        if (input == null || watched.containsKey(input) || stopped > MOST_STOPPED) return;
        watched.put(input, new FloodlineDriver.Run[] {recorded == null ? null : runOnce(recorded, input, 1), runOnce(plain, input, 1)});
    }

    private static void replyWatched() throws IOException {
        for (Map.Entry<String, FloodlineDriver.Run[]> each : watched.entrySet()) {
            if (each.getValue()[0] != null) reply(each.getKey(), "recorded", each.getValue()[0]);
            reply(each.getKey(), "plain", each.getValue()[1]);
        }
        watched.clear();
    }

    private static FloodlineDriver.Run runOnce(FloodlineDriver.Program program, String input, int calls) throws Exception {
        FloodlineDriver.Run run = FloodlineDriver.run(program, input, calls, STACK_BYTES, program == recorded ? TRACE_BYTES : 0, MILLISECONDS);
        if (run.ending.equals("timed-out")) stopped++;
        return run;
    }

    private static Process compile(File folder) throws IOException {
        File home = new File(System.getProperty("java.home"));
        // Java 8 runs from a folder inside the JDK.
        File tools = new File(home.getName().equals("jre") ? home.getParentFile() : home, "bin");
        boolean isThere = new File(tools, "javac").exists() || new File(tools, "javac.exe").exists();
        List<String> command = new ArrayList<>(Arrays.asList(isThere ? new File(tools, "javac").getPath() : "javac",
                "-J-Duser.language=en", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", ".", "-d", "."));
        new File(folder, "ours").mkdirs();
        for (int left = number(); left > 0; left--) {
            String name = text();
            Files.write(new File(folder, name).toPath(), text().getBytes(StandardCharsets.UTF_8));
            command.add(name);
        }
        return new ProcessBuilder(command).directory(folder).redirectErrorStream(true).redirectOutput(new File(folder, "said")).start();
    }

    private static void delete(File file) {
        for (File inner : file.isDirectory() ? file.listFiles() : new File[0]) delete(inner);
        file.delete();
    }

    private static String words(String text) {
        return text.trim().replaceAll("\\s+", " ");
    }

    private static String text() {
        try {
            byte[] bytes = new byte[given.readInt()];
            given.readFully(bytes);
            return new String(bytes, StandardCharsets.UTF_8);
        } catch (IOException damaged) {
            throw new IllegalStateException("This file is damaged. Copy it from Floodline again.", damaged);
        }
    }

    private static int number() {
        return Integer.parseInt(text());
    }

    private static void reply(byte[] bytes) throws IOException {
        replies.writeInt(bytes.length);
        replies.write(bytes);
    }

    private static void reply(String text) throws IOException {
        reply(text.getBytes(StandardCharsets.UTF_8));
    }

    private static void reply(String input, String kind, FloodlineDriver.Run run) throws IOException {
        reply(input);
        reply(kind);
        // How long it took is left out, as that would only lengthen what is printed.
        run.nanoseconds = 0;
        run.errors = run.errors.substring(0, Math.min(run.errors.length(), 2000));
        if (run.ending.equals("too-much-output") || (!plain.method.isEmpty() && run.printed.size() > LONGEST_OUTPUT)) run.printed.reset();
        for (byte[] part : FloodlineDriver.reply(run)) reply(part);
        if (kind.equals("recorded")) replies.flush();
    }

    static final String[] PACKED = {/* PACKED */};

    /* DRIVER */
}
