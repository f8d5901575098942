package mine;

import java.awt.Point;
import java.util.*;

// Each `show` prints what a table really holds, and the record must hold the same on that line.
public class Idioms {
    static int[][] grid;
    static List<int[]>[] near;
    static long[] memo = new long[4];

    static class Edge implements Comparable<Edge> {
        int to, cost;

        Edge(int to, int cost) {
            this.to = to;
            this.cost = cost;
        }

        void raise() {
            cost += 10;
        }

        public int compareTo(Edge other) {
            return cost - other.cost;
        }

        public String toString() {
            return to + " " + cost;
        }
    }

    static class Forest {
        int[] up = {0, 1, 2};

        void join(int a, int b) {
            this.up[a] = b;
        }
    }

    static long fibonacci(int n) {
        if (memo[n] > 0) return memo[n];
        return memo[n] = n < 2 ? 1 : fibonacci(n - 1) + fibonacci(n - 2);
    }

    // What `toString` reads is not reported.
    static void show(Object table) {
        System.out.println(new Object() {
            public String toString() {
                Object shown = table instanceof Map ? ((Map<?, ?>) table).values() : table;
                Object plain = shown instanceof Collection ? ((Collection<?>) shown).toArray() : shown;
                return Arrays.deepToString(new Object[] {plain}).replaceAll("java.awt.Point|[xy]=", "");
            }
        });
    }

    public static void main(String[] words) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), back = 0, unset;
        grid = new int[n][3];
        for (int i = 0; i < n; i++) for (int j = 0; j < 3; j++) grid[i][j] = in.nextInt();
        show(grid);
        char[][] rows = new char[n][];
        for (int i = 0; i < n; i++) rows[i] = in.next().toCharArray();
        rows[1][0] = 'x';
        show(rows);
        for (int[] row : grid) Arrays.fill(row, -1);
        grid[1][back++] = 4;
        int[] alias = grid[0];
        alias[back]--;
        show(grid);
        Arrays.stream(grid).forEach(row -> Arrays.sort(row));
        System.arraycopy(grid[0], 0, grid[1], 0, 1);
        show(grid);
        boolean[][] shared = new boolean[2][];
        Arrays.fill(shared, new boolean[2]);
        shared[0][1] = true;
        show(shared);
        fibonacci(3);
        show(memo);
        near = new ArrayList[2];
        for (int i = 0; i < 2; i++) near[i] = new ArrayList<>();
        near[1].add(new int[] {0, 9});
        near[1].get(0)[1] = 8;
        show(new Object[] {near[1].toArray()}); // near
        List<Integer> list = new ArrayList<>(Arrays.asList(3, 1, 2));
        list.add(1, 6);
        list.remove(Integer.valueOf(2));
        list.set(0, list.get(2) + 10);
        Collections.sort(list);
        show(list);
        Deque<Point> ends = new ArrayDeque<>();
        ends.offer(new Point(1, 2));
        ends.push(new Point(3, 4));
        ends.addLast(ends.pollFirst());
        ends.peek().x = 7;
        show(ends);
        Stack<Integer> stack = new Stack<>();
        while (stack.size() < 3) stack.push(back++);
        if (stack.pop() > 0 && stack.add(9)) unset = 1;
        show(stack);
        PriorityQueue<Edge> heap = new PriorityQueue<>();
        for (int cost : new int[] {5, 3, 4}) heap.add(new Edge(cost + 1, cost));
        Edge least = heap.poll();
        least.raise();
        heap.add(least);
        show(heap);
        Map<Integer, List<Integer>> lists = new TreeMap<>();
        lists.computeIfAbsent(2, key -> new ArrayList<>()).add(7);
        lists.putIfAbsent(1, new ArrayList<>());
        lists.get(1).add(8);
        show(lists);
        Map<String, Integer> counts = new TreeMap<>();
        counts.merge("a", 2, Integer::sum);
        counts.put("b", counts.getOrDefault("b", 4) + 1);
        show(counts);
        Set<Integer> marks = new TreeSet<>();
        switch (n) {
            case 2:
                if (marks.add(5) && !marks.contains(6)) marks.add(6);
                break;
            default:
        }
        show(marks);
        Forest forest = new Forest();
        forest.join(0, 2);
        show(forest.up);
        try {
            grid[n][0] = 1;
        } catch (ArrayIndexOutOfBoundsException outside) {
            grid[0][0] = 2;
        }
        show(grid);
        System.exit(0);
    }
}
