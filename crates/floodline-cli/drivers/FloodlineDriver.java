import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;

/** Calls a method of a LeetCode class with the arguments on stdin, a JSON value a line. */
public class FloodlineDriver {
    public static void main(String[] names) throws Throwable {
        String[] lines = new BufferedReader(new InputStreamReader(System.in)).lines().toArray(String[]::new);
        Class<?> solution = Class.forName(names[0]);
        Method method = Arrays.stream(solution.getDeclaredMethods())
                .filter(each -> each.getName().equals(names[1]) && each.getParameterCount() == lines.length)
                .findFirst()
                .orElseThrow(() -> new NoSuchMethodException(names[1]));
        Object[] arguments = new Object[lines.length];
        Arrays.setAll(arguments, nth -> parse(lines[nth], method.getParameterTypes()[nth]));
        var constructor = solution.getDeclaredConstructor();
        constructor.setAccessible(true);
        method.setAccessible(true);
        try {
            Object result = method.invoke(constructor.newInstance(), arguments);
            // What the class has printed comes before the record separator, and is not judged.
            System.out.println("\u001e" + result);
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
    }

    private static Object parse(String line, Class<?> type) {
        if (!type.isArray()) {
            return Integer.parseInt(line);
        }
        String[] rows = line.substring(2, line.length() - 2).split("\\],\\[");
        if (type == char[][].class) {
            return Arrays.stream(rows).map(row -> row.replaceAll("\\D", "").toCharArray()).toArray(char[][]::new);
        }
        return Arrays.stream(rows)
                .map(row -> Arrays.stream(row.split(",")).mapToInt(Integer::parseInt).toArray())
                .toArray(int[][]::new);
    }
}
