import { assertEqual } from "./assert.js";

/** @param {URL} folder @returns {URL[]} */
const scriptsIn = (folder) =>
  [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) => {
    if (isDirectory) return scriptsIn(new URL(`${name}/`, folder));
    return name.endsWith(".js") ? [new URL(name, folder)] : [];
  });

/** @param {string} source */
function stringsOfManyLines(source) {
  /** @type {string[]} */
  const found = [];
  /** @param {{range: number[]}} node */
  const check = ({ range }) => found.push(source.slice(...range));
  const rules = { any: { create: () => ({ TemplateLiteral: check, Literal: check }) } };
  Deno.lint.runPlugin({ name: "strings", rules }, "script.js", source);
  return found.filter((text) => /\n *\/[/*]/.test(text));
}

// The server blanks the lines that are comments, and goes by how they begin.
Deno.test("no line of a string looks like a comment", () => {
  assertEqual(stringsOfManyLines("x = `a\n  // b\n`;").length, 1);
  for (const script of scriptsIn(new URL("../../static/js/", import.meta.url))) {
    assertEqual(stringsOfManyLines(Deno.readTextFileSync(script)), [], script.pathname);
  }
});
