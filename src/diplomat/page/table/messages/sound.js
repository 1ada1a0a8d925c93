/** Soft sounds, made on the spot. They are off until the player asks for them. */

/** @import {Parts} from "../parts.js" */

/** For each sound, its notes: pitch in hertz, start and length in seconds, and loudness. */
const SOUNDS = {
  card: [[190, 0, 0.07, 0.16]],
  foundation: [
    [190, 0, 0.07, 0.1],
    [784, 0.02, 0.28, 0.05],
  ],
  refused: [[131, 0, 0.16, 0.12]],
  win: [523, 659, 784, 1047].map((pitch, index) => [pitch, index * 0.13, 0.9, 0.07]),
};

/** @type {AudioContext | undefined} a document needs only one */
let audio;

/**
 * @param {Parts["settings"]} settings
 * @param {keyof typeof SOUNDS} name
 */
export function playSound(settings, name) {
  if (!settings.get("sound")) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [frequency, delay, length, loudness] of SOUNDS[name]) {
    const start = audio.currentTime + delay;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(loudness, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + length);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + length);
  }
}

/** @param {Parts} parts */
export function listenForSounds({ settings, events: { on } }) {
  on("state", ({ transfers }) => {
    if (transfers.length === 0) return;
    playSound(settings, transfers.some(({ to }) => to.startsWith("f")) ? "foundation" : "card");
  });
  on("refused", () => playSound(settings, "refused"));
}
