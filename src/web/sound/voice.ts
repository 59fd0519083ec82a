let context: AudioContext | undefined;

/** `undefined` until the reader has touched the page, since a browser lets nothing sound before that. */
export function audio(): AudioContext | undefined {
  if (!navigator.userActivation.hasBeenActive) return undefined;
  context ??= new AudioContext();
  if (context.state === 'suspended') void context.resume();
  return context;
}

export interface Note {
  /** Semitones above middle C. */
  pitch: number;
  /** Seconds from now. */
  delay?: number;
  seconds: number;
  volume: number;
  wave?: OscillatorType;
}

const MIDDLE_C_HZ = 261.63;
const ATTACK_SECONDS = 0.006;
const SILENT = 0.0001;

/** A struck note that dies away. */
export function strike(output: AudioNode, { pitch, delay = 0, seconds, volume, wave = 'sine' }: Note): void {
  const start = output.context.currentTime + delay;
  const oscillator = new OscillatorNode(output.context, { type: wave, frequency: MIDDLE_C_HZ * 2 ** (pitch / 12) });
  const envelope = new GainNode(output.context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(SILENT, start + seconds);
  oscillator.connect(envelope).connect(output);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}
