// Who gets which variant. key.py does the same when it marks, and a browser test compares the two.

function studentNumber(typed) {
  return typed.normalize("NFKC").toUpperCase().replace(/[\p{Z}\p{C}]/gu, "");
}

function variantFor(text, count) {
  let mixed = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) mixed = Math.imul(mixed ^ byte, 0x01000193);
  for (const [shift, factor] of [[16, 0x85ebca6b], [13, 0xc2b2ae35], [16, 1]]) {
    mixed = Math.imul(mixed ^ (mixed >>> shift), factor);
  }
  return (mixed >>> 0) % count;
}

function problemsFor(number) {
  const id = HOMEWORK.heading.homework;
  return HOMEWORK.pools.map((pool, place) => pool[variantFor(`${id} ${place} ${number}`, pool.length)]);
}
