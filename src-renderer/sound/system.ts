/** Decides when there is sound at all: the settings, the mood, and whether the browser allows it. */
import type { Settings } from '../../src-shared/party';
import { type Band, startBand } from './band';
import { effectNotes } from './effects';
import { createMixer, type Mixer } from './mixer';
import type { Mood, SoundName, Sounds } from './sounds';
import { createSynth, type Synth } from './synth';

type SoundSettings = Pick<Settings, 'effectsVolume' | 'musicVolume' | 'muted'>;

export interface SoundSystem extends Sounds {
  /** Nothing sounds before the first call, since the party may be muted. */
  configure(settings: SoundSettings): void;
  /** Blocked: sound is wanted, and the browser waits for a gesture. The listener is also called at once. */
  onBlockedChange(listener: (blocked: boolean) => void): void;
  /** Call during a click or a key press. */
  unlock(): void;
}

/** Even a context that may play starts suspended. Waiting spares the screen a flash of the prompt. */
const STARTING_MS = 500;
/** A screen that is catching up asks for many effects at once. */
const REPEAT_SECONDS = 0.05;
const MOST_EFFECTS = 12;
/** Gives the audio thread time to see a note before it is due, or its attack would click. */
const LEAD_SECONDS = 0.015;
/** Seconds for which the music makes way. */
const SPOTLIGHT: Partial<Record<SoundName, number>> = {
  lift: 1,
  skull: 1.5,
  fail: 1.4,
  'match-point': 1.5,
  point: 1,
  out: 1.8,
  'sudden-death': 2.5,
  rule: 1.2,
  win: 3,
};

interface Output {
  context: AudioContext;
  mixer: Mixer;
  synth: Synth;
}

/** Null where there is no Web Audio, or no device for it: the game goes on in silence. */
function openOutput(): Output | null {
  try {
    const context = new AudioContext();
    return { context, mixer: createMixer(context), synth: createSynth(context) };
  } catch {
    return null;
  }
}

export function createSoundSystem(): SoundSystem {
  const listeners: ((blocked: boolean) => void)[] = [];
  const lastPlayed = new Map<SoundName, number>();
  /** Undefined until sound is first wanted. */
  let output: Output | null | undefined;
  let volumes = { effects: 0, music: 0 };
  let mood: Mood = 'silence';
  let band: Band | null = null;
  let effectsSounding = 0;
  let starting = true;
  let blocked = false;

  const isWanted = (): boolean => volumes.effects > 0 || volumes.music > 0;
  const running = (): Output | null => (output?.context.state === 'running' ? output : null);

  function refresh(): void {
    const live = running();
    const tune = volumes.music > 0 && live ? mood : 'silence';
    if (tune !== (band?.tune ?? 'silence')) {
      band?.stop();
      band = live && tune !== 'silence' ? startBand(tune, live.synth, live.mixer.music) : null;
    }
    const nowBlocked = Boolean(output) && !live && !starting && isWanted();
    if (nowBlocked === blocked) return;
    blocked = nowBlocked;
    for (const listener of listeners) listener(blocked);
  }

  function open(): void {
    output = openOutput();
    if (!output) return;
    output.context.onstatechange = refresh;
    setTimeout(() => {
      starting = false;
      refresh();
    }, STARTING_MS);
  }

  return {
    configure({ effectsVolume, musicVolume, muted }) {
      const next = muted ? { effects: 0, music: 0 } : { effects: effectsVolume, music: musicVolume };
      if (next.effects === volumes.effects && next.music === volumes.music) return;
      volumes = next;
      if (output === undefined) open();
      output?.mixer.setVolumes(volumes.effects, volumes.music);
      refresh();
    },
    setMood(next) {
      mood = next;
      refresh();
    },
    play(name, step) {
      const live = running();
      if (!live || volumes.effects === 0 || effectsSounding >= MOST_EFFECTS) return;
      const now = live.context.currentTime;
      if (now - (lastPlayed.get(name) ?? -Infinity) < REPEAT_SECONDS) return;
      lastPlayed.set(name, now);
      const spotlight = SPOTLIGHT[name];
      if (spotlight) live.mixer.duck(spotlight);
      effectsSounding++;
      void live.synth.play(effectNotes(name, step), now + LEAD_SECONDS, live.mixer.effects).then(() => {
        effectsSounding--;
      });
    },
    onBlockedChange(listener) {
      listeners.push(listener);
      listener(blocked);
    },
    unlock() {
      // A refusal leaves the system blocked, which the listeners already know.
      output?.context.resume().catch(() => {});
    },
  };
}
