// Python's random.Random (the Mersenne Twister), so that a seed deals the notebook's own rounds.

const SIZE = 624;

/** state is getstate()[1]: 624 words, and then the place reached among them. */
export function pythonRandom(state) {
  const words = Uint32Array.from(state.slice(0, SIZE));
  let place = state[SIZE];

  function bits(count) {
    if (place === SIZE) {
      for (let i = 0; i < SIZE; i++) {
        const joined = (words[i] & 0x80000000) | (words[(i + 1) % SIZE] & 0x7fffffff);
        words[i] = words[(i + 397) % SIZE] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
      }
      place = 0;
    }
    let word = words[place++];
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> (32 - count);
  }

  function choice(items) {
    return items[bits(32 - Math.clz32(items.length))] ?? choice(items);
  }

  function weightedChoice(items, cumulative) {
    const drawn = ((bits(27) * 2 ** 26 + bits(26)) / 2 ** 53) * cumulative.at(-1);
    return items[cumulative.findIndex((upTo) => drawn < upTo)];
  }

  return { choice, weightedChoice };
}
