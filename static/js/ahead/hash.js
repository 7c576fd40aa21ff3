// The new tiles' hash: BLAKE2b (RFC 7693) with an 8-byte digest, for 128 bytes at most.
const PRIMES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n];
const ORDERS = ("0123456789abcdef ea489fd61c02b753 b8c052fdae367194 7931dcbe265a40f8 " +
  "905724afe1bc683d 2c6a0b834d75fe19 c51fed4a0763928b db7ec13950f4862a " +
  "6fe9b308c2d714a5 a2847615fb9e3cd0").split(" ").map(digits);
const QUARTERS = "048c 159d 26ae 37bf 05af 16bc 278d 349e".split(" ").map(digits);

// The first 64 bits after the point of each prime's square root, by Newton's method.
const START = PRIMES.map((prime) => {
  let root = prime << 64n;
  for (let step = 0; step < 9; step++) root = (root + (prime << 128n) / root) / 2n;
  return BigInt.asUintN(64, root);
});

/** @param {string} hex */
function digits(hex) {
  return [...hex].map((digit) => parseInt(digit, 16));
}

/** The digest, read as a big-endian number. @param {number[]} bytes */
export function hash(bytes) {
  const block = new Uint8Array(128);
  block.set(bytes);
  const words = new BigUint64Array(block.buffer);
  const first = START[0] ^ 0x01010008n;
  const v = new BigUint64Array([first, ...START.slice(1), ...START]);
  v[12] ^= BigInt(bytes.length);
  v[14] = ~v[14];
  /** @type {(into: number, from: number, bits: bigint) => void} */
  const turn = (into, from, bits) => {
    const mixed = v[into] ^ v[from];
    v[into] = (mixed >> bits) | (mixed << (64n - bits));
  };
  for (let round = 0; round < 12; round++) {
    QUARTERS.forEach(([a, b, c, d], quarter) => {
      for (const half of [0, 1]) {
        v[a] += v[b] + words[ORDERS[round % 10][2 * quarter + half]];
        turn(d, a, half ? 16n : 32n);
        v[c] += v[d];
        turn(b, c, half ? 63n : 24n);
      }
    });
  }
  v[0] ^= first ^ v[8];
  return new DataView(v.buffer).getBigUint64(0);
}
