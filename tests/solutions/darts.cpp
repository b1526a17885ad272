#include <iostream>
#include <string>
#include <vector>
using namespace std;

int solution(string dartResult) {
    vector<int> values{0};
    int score = 0;
    for (char c : dartResult) {
        if (c == '*') values.back() *= 2, values.end()[-2] *= 2;
        else if (c == '#') values.back() *= -1;
        else if (isdigit(c)) score = score * 10 + c - '0';
        else values.push_back(score * (c != 'S' ? score : 1) * (c == 'T' ? score : 1)), score = 0;
    }
    cout << dartResult;
    return values[1] + values[2] + values[3];
}

int main() { cout << solution("1S2D*3T"); }
