def play(turn, crowd):
    return max(eval(str(crowd) + choice.replace("/", "//")) for choice in turn) if crowd > 0 else 0


unused, used = 1, 0
for _ in range(int(input())):
    turn = input().split()
    unused, used = play(turn, unused), max(play(turn, used), unused)
print(max(unused, used) if max(unused, used) > 0 else "ddong game", end=" \r\n")
