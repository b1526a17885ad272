#include <algorithm>
#include <iostream>
using namespace std;

long long after(char op, int x, long long n) {
    return n <= 0 ? 0 : op == '+' ? n + x : op == '-' ? n - x : op == '*' ? n * x : n / x;
}

int main() {
    long long turns, unused = 1, used = 0;
    char a, b;
    cin >> turns;
    for (int x, y; cin >> a >> x >> b >> y;) {
        used = max(max(after(a, x, used), after(b, y, used)), unused);
        unused = max(after(a, x, unused), after(b, y, unused));
    }
    if (max(unused, used) > 0) cout << max(unused, used);
    else cout << "ddong game";
}
