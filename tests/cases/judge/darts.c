int solution(const char *game) {
    int v[3], k = 0, n = 0;
    for (; *game; game++) {
        if (*game >= '0' && *game <= '9') n = n * 10 + *game - '0';
        else if (*game == '*') { v[k - 1] *= 2; if (k > 1) v[k - 2] *= 2; }
        else if (*game == '#') v[k - 1] *= -1;
        else { v[k++] = *game == 'S' ? n : *game == 'D' ? n * n : n * n * n; n = 0; }
    }
    return v[0] + v[1] + v[2];
}
