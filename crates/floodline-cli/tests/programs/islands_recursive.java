package practice;

import java.util.Scanner;

public class Islands {
    static int[][] land;

    static int sink(int r, int c) {
        if (r < 0 || c < 0 || r >= land.length || c >= land[0].length || land[r][c] == 0) return 0;
        land[r][c] = 0;
        for (int move = 0; move < 9; move++) sink(r + move / 3 - 1, c + move % 3 - 1);
        return 1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int cols = in.nextInt(); cols > 0; cols = in.nextInt()) {
            land = new int[in.nextInt()][cols];
            for (int[] row : land) for (int c = 0; c < cols; c++) row[c] = in.nextInt();
            int count = 0;
            for (int r = 0; r < land.length; r++) for (int c = 0; c < cols; c++) count += sink(r, c);
            System.out.println(count / count * count);
        }
    }
}
