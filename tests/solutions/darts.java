package kakao.year2018;

// 다트 게임: public class NotThisOne
public class 다트게임 {
    public int solution(String dartResult) {
        int[] values = new int[4];
        int last = 0, score = 0;
        for (char c : dartResult.toCharArray()) {
            if (c == '*') { values[last] *= 2; values[last - 1] *= 2; }
            else if (c == '#') values[last] *= -1;
            else if (c <= '9') score = score * 10 + c - '0';
            else { values[++last] = (int) Math.pow(score, "SDT".indexOf(c) + 1); score = 0; }
        }
        System.out.println(dartResult);
        return values[1] + values[2] + values[3];
    }
}
