class Solution {
    private static final List<Pair<Integer, Integer>> MOVES =
            Arrays.asList(new Pair<>(0, 1), new Pair<>(1, 0), new Pair<>(0, -1), new Pair<>(-1, 0));
    private int[] parent;

    private int find(int at) {
        return parent[at] == at ? at : (parent[at] = find(parent[at]));
    }

    public List<Integer> numIslands2(int m, int n, int[][] positions) {
        parent = new int[m * n];
        Arrays.fill(parent, -1);
        List<Integer> counts = new ArrayList<>();
        int count = 0;
        for (int[] place : positions) {
            int at = place[0] * n + place[1];
            if (parent[at] < 0) parent[at] = at;
            count++;
            for (Pair<Integer, Integer> move : MOVES) {
                int r = place[0] + move.getKey(), c = place[1] + move.getValue();
                if (r < 0 || c < 0 || r >= m || c >= n || parent[r * n + c] < 0) continue;
                if (find(r * n + c) != find(at)) {
                    parent[find(at)] = find(r * n + c);
                    count--;
                }
            }
            counts.add(count);
        }
        return counts;
    }
}
