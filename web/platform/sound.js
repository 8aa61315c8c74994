const CHIME_HERTZ = [880, 660, 880, 660, 880, 660];

/** @type {AudioContext | undefined} */
let audio;

/** A browser lets a page make sounds only once this has been called within a tap. */
export function allowSound() {
  // Of any other type, an iPhone's silent switch would mute it.
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = "playback";
  audio ??= new AudioContext();
  audio.resume();
}

export function chime() {
  if (!audio) return;
  audio.resume(); // a call or another app may have interrupted it
  navigator.vibrate?.([300, 150, 300]);
  for (const [at, frequency] of CHIME_HERTZ.entries()) {
    const start = audio.currentTime + 0.3 * at;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.6, start).exponentialRampToValueAtTime(0.01, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}
