// From a solution's source to the body of a function, with each line where it was.
import { type AnyNode, type Identifier, type Literal, type Program, parse } from "acorn";
import { simple } from "acorn-walk";
import MagicString from "magic-string";

type ParseError = SyntaxError & { pos: number; loc: { line: number; column: number } };

function parsed(code: string, sourceType: "commonjs" | "module"): Program | ParseError {
  try {
    return parse(code, { ecmaVersion: "latest", sourceType });
  } catch (error) {
    return error as ParseError;
  }
}

/** A script, unless it has syntax that only a module may have. */
export function asScript(source: string): { script: string } | { errorMessage: string } {
  const code = source.replace(/^#!.*/, "");
  const asCommonJs = parsed(code, "commonjs");
  if (!(asCommonJs instanceof Error)) return { script: code };
  const asModule = parsed(code, "module");
  if (!(asModule instanceof Error)) return { script: `"use strict";${withoutModuleSyntax(code, asModule)}` };
  const { message, loc } = asModule.pos > asCommonJs.pos ? asModule : asCommonJs;
  const excerpt = loc
    ? `solution.js:${loc.line}\n${code.split("\n")[loc.line - 1]}\n${" ".repeat(loc.column)}^\n`
    : "";
  return { errorMessage: `${excerpt}SyntaxError: ${message}` };
}

function withoutModuleSyntax(code: string, program: Program): string {
  const text = new MagicString(code);
  const replace = (start: number, end: number, by: string): void =>
    void text.update(start, end, by + code.slice(start, end).replace(/[^\n]/g, ""));
  const nameOf = (node: Identifier | Literal): string =>
    JSON.stringify("name" in node ? node.name : node.value);
  const keepOnly = (node: AnyNode, declaration: AnyNode, before: string): void =>
    replace(node.start, declaration.start, before);

  simple(program, {
    ImportDeclaration(node) {
      const module = `require(${node.source.raw})`;
      const bindings = node.specifiers.map((it) => {
        const member = it.type === "ImportSpecifier" ? `[${nameOf(it.imported)}]` : "";
        return `const ${it.local.name} = ${module}${member};`;
      });
      replace(node.start, node.end, "");
      // Imports come first, wherever they stand.
      text.prepend(`${module};${bindings.join("")}`);
    },
    ExportNamedDeclaration(node) {
      if (node.declaration) return keepOnly(node, node.declaration, "");
      replace(node.start, node.end, "");
      for (const it of node.specifiers) {
        text.append(`\n;exports[${nameOf(it.exported)}] = ${code.slice(it.local.start, it.local.end)};`);
      }
    },
    ExportDefaultDeclaration({ declaration, ...node }) {
      const name = declaration.type.endsWith("Declaration") && "id" in declaration && declaration.id?.name;
      keepOnly({ ...node, declaration }, declaration as AnyNode, name ? "" : "module.exports = ");
      if (name) text.append(`\n;module.exports = ${name};`);
      else text.appendLeft(node.end, ";");
    },
    MetaProperty(node) {
      if (node.meta.name === "import") replace(node.start, node.end, "require('module').meta");
    },
  });
  return text.toString();
}
