// The new tiles' hash: BLAKE2b (RFC 7693) with an 8-byte digest, for 128 bytes at most.
// Each 64-bit word is two of 32 bits, the low one first. BigInts would take ten times as long.
const PRIMES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n];
/** @param {string} hex */
const words = (hex) => [...hex].map((digit) => 2 * parseInt(digit, 16));
const ORDERS = ("0123456789abcdef ea489fd61c02b753 b8c052fdae367194 7931dcbe265a40f8 " +
  "905724afe1bc683d 2c6a0b834d75fe19 c51fed4a0763928b db7ec13950f4862a " +
  "6fe9b308c2d714a5 a2847615fb9e3cd0").split(" ").map(words);
const QUARTERS = "048c 159d 26ae 37bf 05af 16bc 278d 349e".split(" ").map(words);

// The first 64 bits after the point of each prime's square root, by Newton's method.
const START = new Uint32Array(
  BigUint64Array.from(PRIMES, (prime) => {
    let root = prime << 64n;
    for (let step = 0; step < 9; step++) root = (root + (prime << 128n) / root) / 2n;
    return root;
  }).buffer,
);

/** @type {(v: Uint32Array, into: number, source: Uint32Array, from: number) => void} */
function add(v, into, source, from) {
  const low = v[into] + source[from];
  v[into + 1] += source[from + 1] + Number(low >= 2 ** 32);
  v[into] = low;
}

/** @type {(v: Uint32Array, into: number, from: number, bits: number) => void} Xor, and rotate. */
function turn(v, into, from, bits) {
  const first = bits >> 5;
  const low = v[into + first] ^ v[from + first];
  const high = v[into + 1 - first] ^ v[from + 1 - first];
  v[into] = bits === 32 ? low : low >>> bits | high << -bits;
  v[into + 1] = bits === 32 ? high : high >>> bits | low << -bits;
}

/** The digest, read as a big-endian number. @param {number[]} bytes */
export function hash(bytes) {
  const [block, v] = [new Uint32Array(32), new Uint32Array([...START, ...START])];
  new Uint8Array(block.buffer).set(bytes);
  const first = v[0] ^= 0x01010008;
  v[24] ^= bytes.length;
  [v[28], v[29]] = [~v[28], ~v[29]];
  for (let step = 0; step < 12 * 16; step++) {
    const [a, b, c, d] = QUARTERS[step >> 1 & 7];
    add(v, a, v, b);
    add(v, a, block, ORDERS[(step >> 4) % 10][step & 15]);
    turn(v, d, a, step & 1 ? 16 : 32);
    add(v, c, v, d);
    turn(v, b, c, step & 1 ? 63 : 24);
  }
  v[0] ^= first ^ v[16];
  v[1] ^= START[1] ^ v[17];
  return new DataView(v.buffer).getBigUint64(0);
}
