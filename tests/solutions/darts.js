function solution(dartResult) {
  values = []; // An undeclared global.
  for (const [, score, bonus, option] of dartResult.matchAll(/(\d+)([SDT])([*#]?)/g)) {
    const last = values.push(score ** ("SDT".indexOf(bonus) + 1)) - 1;
    if (option === "*") values[last] *= 2;
    if (option === "*" && last > 0) values[last - 1] *= 2;
    if (option === "#") values[last] *= -1;
  }
  console.log(values);
  return values[0] + values[1] + values[2];
}
console.log(solution("1S2D*3T"));
