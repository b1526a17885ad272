// What Node's `console.log` prints. It is exact for whatever could pass for an answer: `6n` and
// `[ 6 ]` are not `6`.

function shown(value: unknown, depth: number): string {
  if (typeof value === "string") return depth ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (value instanceof Error)
    return value.stack?.includes(value.message) ? value.stack : `${value}\n${value.stack}`;
  if (typeof value !== "object" || value === null) return String(value);
  if (depth > 2) return "…";
  if (Array.isArray(value))
    return `[ ${value
      .slice(0, 100)
      .map((it) => shown(it, depth + 1))
      .join(", ")} ]`;
  const members = Object.entries(value).slice(0, 100);
  return `{ ${members.map(([name, it]) => `${name}: ${shown(it, depth + 1)}`).join(", ")} }`;
}

export function formatted(values: unknown[]): string {
  const [first, ...rest] = values.length > 0 ? values : [""];
  const fill = (mark: string): string => {
    if (mark === "%%") return "%";
    if (rest.length === 0) return mark;
    const value = rest.shift();
    if (mark === "%s" || typeof value === "bigint") return shown(value, 0);
    return shown(mark === "%i" ? Number.parseInt(String(value), 10) : Number(value), 0);
  };
  const start =
    typeof first === "string" && rest.length > 0 ? first.replace(/%[%sdif]/g, fill) : shown(first, 0);
  return [start, ...rest.map((it) => shown(it, 0))].join(" ");
}
