import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/**
 * Calls a method of a LeetCode class with the arguments on stdin, a JSON value a line, until they run out.
 * It is given the names of the class and the method, and the number of arguments.
 * It starts once for each input, so it has no lambdas, streams or patterns, which are slow to load.
 */
public class FloodlineDriver {
    public static void main(String[] names) throws Throwable {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        List<String> lines = new ArrayList<>();
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            lines.add(line);
        }
        Class<?> solution = Class.forName(names[0]);
        int count = Integer.parseInt(names[2]);
        Method method = find(solution, names[1], count);
        Constructor<?> constructor = solution.getDeclaredConstructor();
        constructor.setAccessible(true);
        method.setAccessible(true);
        // What the class has printed comes before the record separator, and is not judged.
        StringBuilder results = new StringBuilder("\u001e");
        try {
            for (int first = 0; first < lines.size(); first += count) {
                Object[] arguments = new Object[count];
                for (int nth = 0; nth < count; nth++) {
                    arguments[nth] = parse(lines.get(first + nth), method.getParameterTypes()[nth]);
                }
                results.append(method.invoke(constructor.newInstance(), arguments)).append('\n');
            }
            System.out.print(results);
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
    }

    private static Method find(Class<?> solution, String name, int count) throws NoSuchMethodException {
        for (Method method : solution.getDeclaredMethods()) {
            if (method.getName().equals(name) && method.getParameterCount() == count) {
                return method;
            }
        }
        throw new NoSuchMethodException(name);
    }

    private static Object parse(String line, Class<?> type) {
        if (!type.isArray()) {
            return Integer.parseInt(line);
        }
        StringTokenizer rows = new StringTokenizer(line, "]");
        int[][] numbers = new int[rows.countTokens()][];
        char[][] digits = new char[numbers.length][];
        for (int row = 0; row < numbers.length; row++) {
            StringTokenizer cells = new StringTokenizer(rows.nextToken(), "[,\"");
            numbers[row] = new int[cells.countTokens()];
            digits[row] = new char[numbers[row].length];
            for (int col = 0; col < numbers[row].length; col++) {
                numbers[row][col] = Integer.parseInt(cells.nextToken());
                digits[row][col] = (char) ('0' + numbers[row][col]);
            }
        }
        return type == char[][].class ? digits : numbers;
    }
}
