class Solution {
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
            for (int[] move : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                int r = place[0] + move[0], c = place[1] + move[1];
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
