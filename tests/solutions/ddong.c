#include <stdio.h>

int max(int a, int b) { return a > b ? a : b; }

int apply(const char *choice, int n) {
    int x = choice[1] - '0';
    return n <= 0 ? 0 : *choice == '+' ? n + x : *choice == '-' ? n - x : *choice == '*' ? n * x : n / x;
}

int main(void) {
    FILE *file = fopen("input.txt", "r");
    int turns, unused = 1, used = 0;
    char a[3], b[3];
    for (fscanf(file, "%d", &turns); turns--;) {
        fscanf(file, "%2s %2s", a, b);
        used = max(max(apply(a, used), apply(b, used)), unused);
        unused = max(apply(a, unused), apply(b, unused));
    }
    if (max(unused, used) > 0) printf("%d\n", max(unused, used));
    else puts("ddong game");
}
