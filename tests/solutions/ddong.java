package baekjoon;

import java.util.Scanner;

public class 똥게임 {
    static long apply(String choice, long n) {
        int op = choice.charAt(0), x = choice.charAt(1) - '0';
        return n <= 0 ? 0 : op == '+' ? n + x : op == '-' ? n - x : op == '*' ? n * x : n / x;
    }

    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        long unused = 1, used = 0;
        for (int turns = in.nextInt(); turns > 0; turns--) {
            String a = in.next(), b = in.next();
            used = Math.max(Math.max(apply(a, used), apply(b, used)), unused);
            unused = Math.max(apply(a, unused), apply(b, unused));
        }
        System.out.println(Math.max(unused, used) > 0 ? Math.max(unused, used) + "" : "ddong game");
    }
}
