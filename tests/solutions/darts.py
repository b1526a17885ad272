import re

print("published solutions print at the top level")


def solution(dartResult):
    print(dartResult)
    values = []
    for score, bonus, option in re.findall(r"(\d+)([SDT])([*#]?)", dartResult):
        values.append(int(score) ** ("SDT".index(bonus) + 1))
        if option == "*":
            values[-2:] = [value * 2 for value in values[-2:]]
        if option == "#":
            values[-1] *= -1
    return sum(values)


if __name__ == "__main__":
    print(solution(input()))
