// Every sound is a few short notes from an oscillator, so there is nothing to download.
import { settings } from "../platform/settings";

interface Tune {
  /** In semitones from the C above middle C. */
  notes: number[];
  /** The seconds from one note to the next, and that each rings for. */
  step: number;
  ring: number;
  wave?: OscillatorType;
}

const TUNES = {
  open: { notes: [0], step: 0, ring: 0.09 },
  cascade: { notes: [0, 4, 7], step: 0.04, ring: 0.12 },
  flag: { notes: [7, 12], step: 0.045, ring: 0.07 },
  unflag: { notes: [7, 2], step: 0.045, ring: 0.07 },
  won: { notes: [0, 4, 7, 12, 16], step: 0.09, ring: 0.5 },
  lost: { notes: [-17, -24], step: 0.12, ring: 0.45, wave: "triangle" },
} satisfies Record<string, Tune>;

const C_HZ = 523.25;
const VOLUME = 0.14;
const ATTACK_S = 0.005;

let audio: AudioContext | undefined;

/** Browsers start audio only from a press, and the answer to a move may come well after it. */
function wake(): void {
  if (!settings.peek().sound) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
}

for (const type of ["pointerup", "keydown", "mousedown"]) addEventListener(type, wake, true);

export function playSound(name: keyof typeof TUNES): void {
  // Moves that are answered after a reload, before any press, stay silent.
  if (!audio || !settings.peek().sound || document.hidden) return;
  const { notes, step, ring, wave = "sine" }: Tune = TUNES[name];
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * step;
    const voice = new OscillatorNode(audio, { type: wave, frequency: C_HZ * 2 ** (note / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    // A note that began or ended at once would click.
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(VOLUME, start + ATTACK_S);
    volume.gain.exponentialRampToValueAtTime(0.001, start + ring);
    voice.connect(volume).connect(audio.destination);
    voice.start(start);
    voice.stop(start + ring);
  }
}
