// Plays one ice move on a board's picture, for both the sheet and the browser player.

/**
 * A move in beats, each a step of one cell or a jump. It is `Animation` in the Rust library.
 * @typedef {object} Motion
 * @property {[piece: number, places: [x: number, y: number][]][]} tracks
 * @property {number[]} jumps
 * @property {[key: string, beat: number][]} taken
 * @property {number[]} fallen
 */

const BEAT_MILLISECONDS = 55;
/** A long path is hurried, so that play never waits for it. */
const LONGEST_MILLISECONDS = 1500;
/** A jump takes this many beats' time: long enough to see the block go and come. */
const JUMP_BEATS = 4;
const FALL_MILLISECONDS = 450;

/**
 * The picture must already show the state after the move.
 * @param {Element} holder what the picture is in
 * @param {Motion} motion
 * @returns the milliseconds that it takes
 */
export function animate(holder, { tracks, jumps, taken, fallen }) {
  if (!matchMedia("(prefers-reduced-motion: no-preference)").matches) return 0;
  const beats = (tracks[0]?.[1].length ?? 1) - 1;
  /** @param {number} beat */
  const elapsed = (beat) => beat + (JUMP_BEATS - 1) * jumps.filter((jump) => jump <= beat).length;
  const pace = Math.min(BEAT_MILLISECONDS, LONGEST_MILLISECONDS / elapsed(beats));
  const duration = elapsed(beats) * pace + (fallen.length > 0 ? FALL_MILLISECONDS : 0);

  /** @type {(place: number[] | undefined, time: number, scale: number) => Keyframe} */
  const frame = (place, time, scale) => ({
    transform: `translate(${place?.join("px, ")}px) scale(${scale})`,
    offset: Math.min(1, time / duration),
  });
  const pieces = holder.querySelectorAll(".piece");
  for (const [piece, places] of tracks) {
    const frames = places.flatMap((place, beat) => {
      const time = elapsed(beat) * pace;
      const midway = time - (JUMP_BEATS * pace) / 2;
      const jump = jumps.includes(beat) ? [frame(places[beat - 1], midway, 0), frame(place, midway, 0)] : [];
      return [...jump, frame(place, time, 1)];
    });
    frames.push(frame(places.at(-1), duration, fallen.includes(piece) ? 0 : 1));
    pieces[piece]?.animate(frames, duration);
  }
  // Each gem stays, and each coat of paint waits, until the block gets there.
  for (const [key, beat] of taken) {
    const mark = holder.querySelector(`[data-on="${key}"]`);
    const opacity = mark?.matches(".gem") ? 1 : 0;
    mark?.animate({ opacity: [opacity, opacity] }, (elapsed(beat) - 0.5) * pace);
  }
  return duration;
}
