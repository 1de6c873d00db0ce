// Keeps the frames of the slider in hand decoded, so that a picture is painted along with the thumb.
// Decoded frames are large, so the page has only one slider's.

const MOST_READY = 64;

let inHand = null;

/** The settings come nearest first. Those whose packs have not been fetched are left out. */
export async function makeReady(screen, frames, settings) {
  const wanted = settings.filter((setting) => frames.has(setting)).slice(0, MOST_READY);
  if (inHand?.source === frames && wanted.every((setting) => inHand.wanted.has(`${setting}`))) return;
  inHand?.screen.ready.clear();
  const mine = (inHand = { screen, source: frames, wanted: new Set(wanted.map(String)), frames: new Map() });
  for (const setting of wanted) {
    const frame = frames.at(setting);
    if (inHand !== mine || !frame) return;
    mine.frames.set(`${setting}`, frame);
    await screen.prepare(frame);
  }
}

export function readyFrame(frames, setting) {
  return inHand?.source === frames ? inHand.frames.get(`${setting}`) : undefined;
}
