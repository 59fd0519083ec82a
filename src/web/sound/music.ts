import { audio, strike } from './voice.js';

const BEAT_SECONDS = 0.45;
const BEATS_A_BAR = 8;
/** C, A minor, F and G, spread wide. */
const CHORDS = [
  [-12, -5, 4],
  [-15, -8, 0],
  [-19, -12, -3],
  [-17, -10, 2],
];
/** A pentatonic scale has no note that clashes with those, so the tune can wander at random. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19];
const STEPS = [-2, -1, -1, 1, 1, 2];
const CHANCE_OF_A_NOTE = 0.55;

/** The volume control that every note passes through, with a soft echo. */
function createOutput(context: AudioContext): { input: AudioNode; master: GainNode } {
  const input = new GainNode(context);
  const master = new GainNode(context);
  const echo = new DelayNode(context, { delayTime: BEAT_SECONDS * 1.5 });
  input.connect(master).connect(context.destination);
  input
    .connect(echo)
    .connect(new GainNode(context, { gain: 0.3 }))
    .connect(input);
  return { input, master };
}

/** Plays an endless tune, a bar at a time, until the function that it returns is called. */
export function startMusic(): () => void {
  let output: ReturnType<typeof createOutput> | undefined;
  let bar = 0;
  let degree = 3;

  function playBar(): void {
    const context = audio();
    if (!context || document.hidden) return;
    const { input } = (output ??= createOutput(context));
    CHORDS[bar++ % CHORDS.length]!.forEach((pitch, index) =>
      strike(input, { pitch, delay: index * BEAT_SECONDS, seconds: 5, volume: 0.05 }),
    );
    for (let beat = 0; beat < BEATS_A_BAR; beat++) {
      if (Math.random() > CHANCE_OF_A_NOTE) continue;
      degree = Math.min(Math.abs(degree + STEPS[Math.floor(Math.random() * STEPS.length)]!), SCALE.length - 1);
      strike(input, { pitch: SCALE[degree]!, delay: beat * BEAT_SECONDS, seconds: 1.8, volume: 0.035 });
    }
  }

  playBar();
  const timer = setInterval(playBar, BEATS_A_BAR * BEAT_SECONDS * 1000);
  return () => {
    clearInterval(timer);
    output?.master.gain.setTargetAtTime(0, output.master.context.currentTime, 0.05);
  };
}
