// Deno's own assertions would have to be downloaded.

/** @param {unknown} found @param {unknown} expected */
export function assertEqual(found, expected, what = "") {
  const [a, b] = [JSON.stringify(found), JSON.stringify(expected)];
  if (a !== b) throw new Error(`${what}\n   found ${a}\nexpected ${b}`);
}
