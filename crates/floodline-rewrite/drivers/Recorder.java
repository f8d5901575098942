package floodline;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.*;

/**
 * What a rewritten Java program calls. It only reports values: `src/trace.rs` has the format, and `src/mirror` makes
 * sense of them. Each run loads it afresh. A value passes through unchanged, so there is an overload for each type.
 */
public final class Recorder {
    private static final int HIDDEN = 0, INTEGER = 1, NUMBER = 2, TEXT = 3, WORD = 4, LETTER = 5, TUPLE = 6, KNOWN = 7;
    private static final int WHOLE = 9, ENDS = 10;
    private static final int LIST = 0, STACK = 2, QUEUE = 3, HEAP = 4, MAP = 5, SET = 6, FIELDS = 7;
    private static final int CUT = -1, LAST_LOOK = -2;
    private static final int DEEPEST = 24;
    private static final int LONGEST_TEXT = 2000;

    private enum Detail { NAME, ALL, ENDS }

    /** An object that has been reported, and its length then. */
    private static final class Known {
        int id;
        int length;
    }

    /** A container that is about to change, and is looked at once it has. */
    private static final class Look {
        int hook;
        Detail detail;
        Object[] values;
    }

    /** The driver sets this before the program begins, and lowers it to stop one that has had its time. */
    public static volatile int mostBytes;

    private static byte[] bytes = new byte[1 << 12];
    private static int length;
    /** Where the last whole event ends. The stack may overflow in the middle of one. */
    private static int saved;
    private static boolean isCut;
    private static final Map<Object, Known> known = new IdentityHashMap<>();
    private static final List<Object> inOrder = new ArrayList<>();
    private static final Map<Class<?>, List<Field>> fields = new HashMap<>();
    private static final List<Object> path = new ArrayList<>();
    private static final List<Look> waiting = new ArrayList<>();
    /** How many looks belong to the callers. */
    private static int callersLooks;

    /** Notes the object that a path begins at, or one of its keys. */
    public static <T> T step(T value) { path.add(value); return value; }
    public static boolean step(boolean value) { path.add(value); return value; }
    public static byte step(byte value) { path.add(value); return value; }
    public static char step(char value) { path.add(value); return value; }
    public static short step(short value) { path.add(value); return value; }
    public static int step(int value) { path.add(value); return value; }
    public static long step(long value) { path.add(value); return value; }
    public static float step(float value) { path.add(value); return value; }
    public static double step(double value) { path.add(value); return value; }

    /** Reports a value after the `count` steps that lead to it. */
    public static <T> T read(int hook, int count, T value) { emit(hook, Detail.NAME, take(count, value)); return value; }
    public static boolean read(int hook, int count, boolean value) { emit(hook, Detail.NAME, take(count, value)); return value; }
    public static byte read(int hook, int count, byte value) { emit(hook, Detail.NAME, take(count, value)); return value; }
    public static char read(int hook, int count, char value) { emit(hook, Detail.NAME, take(count, value)); return value; }
    public static short read(int hook, int count, short value) { emit(hook, Detail.NAME, take(count, value)); return value; }
    public static int read(int hook, int count, int value) { emit(hook, Detail.NAME, take(count, value)); return value; }
    public static long read(int hook, int count, long value) { emit(hook, Detail.NAME, take(count, value)); return value; }
    public static float read(int hook, int count, float value) { emit(hook, Detail.NAME, take(count, value)); return value; }
    public static double read(int hook, int count, double value) { emit(hook, Detail.NAME, take(count, value)); return value; }

    /** Reports a variable after an expression that has changed it. */
    public static <T> T assigned(T value, int hook, Object[] variable) { emit(hook, Detail.NAME, variable); return value; }
    public static boolean assigned(boolean value, int hook, Object[] variable) { emit(hook, Detail.NAME, variable); return value; }
    public static byte assigned(byte value, int hook, Object[] variable) { emit(hook, Detail.NAME, variable); return value; }
    public static char assigned(char value, int hook, Object[] variable) { emit(hook, Detail.NAME, variable); return value; }
    public static short assigned(short value, int hook, Object[] variable) { emit(hook, Detail.NAME, variable); return value; }
    public static int assigned(int value, int hook, Object[] variable) { emit(hook, Detail.NAME, variable); return value; }
    public static long assigned(long value, int hook, Object[] variable) { emit(hook, Detail.NAME, variable); return value; }
    public static float assigned(float value, int hook, Object[] variable) { emit(hook, Detail.NAME, variable); return value; }
    public static double assigned(double value, int hook, Object[] variable) { emit(hook, Detail.NAME, variable); return value; }

    /** Reports the entry or the field that an expression has stored in. */
    public static <T> T stored(int hook, int count, T value) { reportStore(hook, count); return value; }
    public static boolean stored(int hook, int count, boolean value) { reportStore(hook, count); return value; }
    public static byte stored(int hook, int count, byte value) { reportStore(hook, count); return value; }
    public static char stored(int hook, int count, char value) { reportStore(hook, count); return value; }
    public static short stored(int hook, int count, short value) { reportStore(hook, count); return value; }
    public static int stored(int hook, int count, int value) { reportStore(hook, count); return value; }
    public static long stored(int hook, int count, long value) { reportStore(hook, count); return value; }
    public static float stored(int hook, int count, float value) { reportStore(hook, count); return value; }
    public static double stored(int hook, int count, double value) { reportStore(hook, count); return value; }

    /** Looks at the container that a call has just changed. */
    public static <T> T done(T value) { settleLatest(); return value; }
    public static boolean done(boolean value) { settleLatest(); return value; }
    public static byte done(byte value) { settleLatest(); return value; }
    public static char done(char value) { settleLatest(); return value; }
    public static short done(short value) { settleLatest(); return value; }
    public static int done(int value) { settleLatest(); return value; }
    public static long done(long value) { settleLatest(); return value; }
    public static float done(float value) { settleLatest(); return value; }
    public static double done(double value) { settleLatest(); return value; }

    /** The container is reported once the call in hand is done. */
    public static <T> T hold(int hook, int count, boolean isAtEnd, T container) {
        Look look = new Look();
        look.hook = hook;
        look.detail = isAtEnd ? Detail.ENDS : Detail.ALL;
        look.values = take(count, container);
        waiting.add(look);
        return container;
    }

    public static <T> T field(T owner, String name) {
        path.add(owner);
        path.add(owner);
        path.add(name);
        return owner;
    }

    public static void report(int hook, Object[] values) {
        settle();
        emit(hook, Detail.NAME, values);
    }

    public static void line(int hook) {
        report(hook, new Object[0]);
    }

    public static boolean part(int hook, boolean holds) {
        report(hook, new Object[] {holds});
        return holds;
    }

    public static boolean test(int hook, boolean holds) {
        return part(hook, holds);
    }

    /** Gives what `leave` is to be given. */
    public static int enter(int hook, Object[] arguments) {
        emit(hook, Detail.NAME, arguments);
        int earlier = callersLooks;
        callersLooks = waiting.size();
        return earlier;
    }

    public static void leave(int hook, int earlier) {
        waiting.subList(Math.min(callersLooks, waiting.size()), waiting.size()).clear();
        callersLooks = earlier;
        emit(hook, Detail.NAME);
    }

    /** Looks at everything once more, and gives all that has been reported. */
    public static byte[] finish() {
        for (int nth = 0; nth < inOrder.size() && !isCut && saved < mostBytes; nth++) {
            emit(LAST_LOOK, Detail.ALL, inOrder.get(nth));
        }
        return Arrays.copyOf(bytes, saved);
    }

    private static Object[] take(int count, Object last) {
        path.add(last);
        List<Object> taken = path.subList(path.size() - count - 1, path.size());
        Object[] values = taken.toArray();
        taken.clear();
        return values;
    }

    /** The object that is stored in comes before the last key, and is no part of the path. */
    private static void reportStore(int hook, int count) {
        Object key = path.get(path.size() - 1);
        Object owner = path.remove(path.size() - 2);
        Object value = Recorder.class;
        if (key instanceof String) {
            for (Field field : fieldsOf(owner)) {
                if (field.getName().equals(key)) value = valueOf(field, owner);
            }
        } else {
            value = Array.get(owner, key instanceof Character ? (Character) key : ((Number) key).intValue());
        }
        emit(hook, Detail.NAME, take(count, value));
    }

    private static void settle() {
        while (waiting.size() > callersLooks) look(waiting.remove(callersLooks));
    }

    private static void settleLatest() {
        if (waiting.size() > callersLooks) look(waiting.remove(waiting.size() - 1));
    }

    private static void look(Look look) {
        emit(look.hook, look.detail, look.values);
    }

    private static void emit(int hook, Detail detail, Object value) {
        emit(hook, detail, new Object[] {value});
    }

    private static void emit(int hook, Detail detail, Object... values) {
        length = saved;
        if (!isCut && saved > mostBytes) {
            isCut = true;
            put(CUT);
            put(0);
            saved = length;
        }
        if (isCut) throw new Error("The record is full.");
        put(hook);
        put(values.length);
        for (int nth = 0; nth < values.length; nth++) {
            write(values[nth], nth == values.length - 1 ? detail : Detail.NAME, 0);
        }
        saved = length;
    }

    private static void put(long number) {
        if (length + 10 > bytes.length) bytes = Arrays.copyOf(bytes, 2 * bytes.length);
        long rest = number << 1 ^ number >> 63;
        for (; rest >>> 7 != 0; rest >>>= 7) bytes[length++] = (byte) (rest | 128);
        bytes[length++] = (byte) rest;
    }

    private static void put(int tag, String text) {
        String kept = text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + (char) 0x2026 : text;
        byte[] encoded = kept.getBytes(StandardCharsets.UTF_8);
        put(tag);
        put(encoded.length);
        if (length + encoded.length > bytes.length) bytes = Arrays.copyOf(bytes, 2 * (length + encoded.length));
        System.arraycopy(encoded, 0, bytes, length, encoded.length);
        length += encoded.length;
    }

    /** Those of the program's own classes, and of `java.awt.Point`. A reader or a writer has none. */
    private static List<Field> fieldsOf(Object object) {
        List<Field> found = fields.get(object.getClass());
        if (found != null) return found;
        found = new ArrayList<>();
        fields.put(object.getClass(), found);
        for (Class<?> type = object.getClass(); !type.isSynthetic(); type = type.getSuperclass()) {
            if (type.getClassLoader() != Recorder.class.getClassLoader() && !type.getName().equals("java.awt.Point")) break;
            int place = 0;
            for (Field field : type.getDeclaredFields()) {
                if (AutoCloseable.class.isAssignableFrom(field.getType())) {
                    found.clear();
                    return found;
                }
                if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
                if (!Modifier.isPublic(field.getModifiers() & type.getModifiers())) field.setAccessible(true);
                found.add(place++, field);
            }
        }
        return found;
    }

    private static Object valueOf(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException refused) {
            return Recorder.class;
        }
    }

    private static void write(Object value, Detail detail, int depth) {
        if (value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte) {
            put(INTEGER);
            put(((Number) value).longValue());
        } else if (value == null || value instanceof Boolean) {
            put(WORD, String.valueOf(value));
        } else if (value instanceof Character) {
            put(LETTER);
            put((Character) value);
        } else if (value instanceof String) {
            put(TEXT, (String) value);
        } else if (value instanceof Double || value instanceof Float || value instanceof java.math.BigInteger) {
            put(NUMBER, value.toString());
        } else if (value instanceof Enum) {
            put(WORD, ((Enum<?>) value).name());
        } else if (depth > DEEPEST) {
            put(HIDDEN);
        } else if (value instanceof Map.Entry) {
            put(TUPLE);
            put(2);
            write(((Map.Entry<?, ?>) value).getKey(), Detail.NAME, depth + 1);
            write(((Map.Entry<?, ?>) value).getValue(), Detail.NAME, depth + 1);
        } else {
            writeObject(value, detail, depth + 1);
        }
    }

    private static int lengthOf(Object object) {
        if (object instanceof Collection) return ((Collection<?>) object).size();
        if (object instanceof Map) return ((Map<?, ?>) object).size();
        return object.getClass().isArray() ? Array.getLength(object) : fieldsOf(object).size();
    }

    private static int kindOf(Object object) {
        if (object instanceof Map) return MAP;
        if (object instanceof Set) return SET;
        if (object instanceof PriorityQueue) return HEAP;
        if (object instanceof Queue) return QUEUE;
        if (object instanceof Stack) return STACK;
        return object instanceof Collection || object.getClass().isArray() ? LIST : FIELDS;
    }

    private static void writeObject(Object object, Detail detail, int depth) {
        int kind = kindOf(object);
        Known seen = known.get(object);
        // A view such as `keySet()` or `subList` changes with what it is a view of.
        boolean isView = seen == null && object.getClass().getName().matches("java.*[$].*(Key|Value|Entry|Sub).*");
        if (isView || (kind == FIELDS && fieldsOf(object).isEmpty())) {
            put(HIDDEN);
            return;
        }
        int size = lengthOf(object);
        boolean hasEnds = size > 0 && (object instanceof Deque || object instanceof List);
        int tag = seen == null ? WHOLE : detail == Detail.NAME && size == seen.length ? KNOWN : WHOLE;
        if (seen != null && detail == Detail.ENDS && hasEnds && Math.abs(size - seen.length) == 1) tag = ENDS;
        // What is about to be looked at is reported then, with the call that has changed it.
        for (Look look : waiting) {
            if (seen != null && detail == Detail.NAME && look.values[look.values.length - 1] == object) tag = KNOWN;
        }
        if (seen == null) {
            seen = new Known();
            seen.id = inOrder.size();
            known.put(object, seen);
            inOrder.add(object);
        }
        put(tag);
        put(seen.id);
        put(0);
        if (tag == KNOWN) return;
        seen.length = size;
        if (tag == ENDS) {
            boolean isDeque = object instanceof Deque;
            put(size);
            write(isDeque ? ((Deque<?>) object).peekFirst() : ((List<?>) object).get(0), Detail.NAME, depth);
            write(isDeque ? ((Deque<?>) object).peekLast() : ((List<?>) object).get(size - 1), Detail.NAME, depth);
            return;
        }
        put(kind);
        put(WORD, kind == FIELDS ? object.getClass().getSimpleName() : "");
        put(size);
        put(0);
        writeEntries(object, kind, depth);
    }

    private static void writeEntries(Object object, int kind, int depth) {
        if (kind == FIELDS) {
            for (Field field : fieldsOf(object)) {
                put(WORD, field.getName());
                write(valueOf(field, object), Detail.NAME, depth);
            }
        } else if (kind == MAP) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) object).entrySet()) {
                write(entry.getKey(), Detail.NAME, depth);
                write(entry.getValue(), Detail.NAME, depth);
            }
        } else if (kind == SET) {
            for (Object entry : (Set<?>) object) {
                write(entry, Detail.NAME, depth);
                put(WORD, "true");
            }
        } else {
            Object array = object instanceof Collection ? ((Collection<?>) object).toArray() : object;
            boolean isPrimitive = !(array instanceof Object[]);
            int size = Array.getLength(array);
            for (int at = 0, end = 0; at < size; at = end) {
                Object entry = Array.get(array, end++);
                while (end < size && (isPrimitive ? entry.equals(Array.get(array, end)) : entry == Array.get(array, end))) end++;
                write(entry, Detail.NAME, depth);
                put(end - at);
            }
        }
    }
}
