import { assertEqual } from "./assert.js";

/** @param {URL} folder @returns {URL[]} */
const scriptsIn = (folder) =>
  [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) => {
    if (isDirectory) return scriptsIn(new URL(`${name}/`, folder));
    return name.endsWith(".js") ? [new URL(name, folder)] : [];
  });

/** @param {string} source */
function stringsLikeComments(source) {
  /** @type {string[]} */
  const found = [];
  /** @param {{range: number[]}} node */
  const check = ({ range }) => found.push(source.slice(...range));
  const rules = { any: { create: () => ({ TemplateLiteral: check, Literal: check }) } };
  Deno.lint.runPlugin({ name: "strings", rules }, "script.js", source);
  return found.filter((text) => /\s\/\/ |\/\*\*/.test(text));
}

// The server drops comments, and goes by how they begin.
Deno.test("no part of a string looks like a comment", () => {
  assertEqual(stringsLikeComments("x = `a\n// b\n` + 'c // d' + '/** e';").length, 3);
  for (const script of scriptsIn(new URL("../../static/js/", import.meta.url))) {
    assertEqual(stringsLikeComments(Deno.readTextFileSync(script)), [], script.pathname);
  }
});
