#include <stdio.h>

int solution(const char *text) {
    int values[4] = {0}, last = 0, score = 0;
    for (; *text; text++) {
        if (*text == '*') values[last] *= 2, values[last - 1] *= 2;
        else if (*text == '#') values[last] *= -1;
        else if (*text <= '9') score = score * 10 + *text - '0';
        else values[++last] = score * (*text != 'S' ? score : 1) * (*text == 'T' ? score : 1), score = 0;
    }
    return values[1] + values[2] + values[3];
}

int main(void) { printf("%d\n", solution("1S2D*3T")); }
