import type { Sounds } from '../sound/sounds';
import type { Cue } from './cues/cue';

/** A sound that a stalled screen has missed by more than this is dropped: late, it would only confuse. */
const LATEST_SOUND_MS = 400;
/** A crowd can arrive faster than a TV can show; the oldest give way. Those with a claim are as few as the places. */
const MOST_ASIDES = 12;

/** A place on the stage that one run has to itself, and the name of the guest that it is for. */
export interface Claim {
  place: string;
  holder: string;
}

export interface Playing {
  serial: number;
  /** The game waits for a `held` run of cues. The others overlap freely. */
  kind: 'held' | 'routine' | 'aside';
  cues: readonly Cue[];
  claim?: Claim;
  start: number;
  ms: number;
  /** From 0 to 1, as of the latest `advance`. Negative before the first. */
  progress: number;
}

/** The runs of cues now playing, each on the wall clock. Nothing is ever queued. */
export class Programme {
  private playing: Playing[] = [];
  private serial = 0;

  constructor(private readonly sounds: Sounds) {}

  add(kind: Playing['kind'], cues: readonly Cue[], ms: number, now: number, claim?: Claim): void {
    if (cues.length === 0) return;
    if (claim) this.playing = this.playing.filter((run) => run.claim?.place !== claim.place);
    this.playing.push({ serial: this.serial++, kind, cues, claim, start: now, ms, progress: -1 });
    const asides = this.playing.filter((run) => run.kind === 'aside' && !run.claim);
    if (asides.length > MOST_ASIDES) this.playing = this.playing.filter((run) => run !== asides[0]);
  }

  /** By the clock, since a hidden window draws no frames and so ends no runs. */
  claimsAt(now: number): Claim[] {
    return this.playing.flatMap(({ claim, start, ms }) => (claim && now < start + ms ? [claim] : []));
  }

  stop(...kinds: Playing['kind'][]): void {
    this.playing = this.playing.filter(({ kind }) => !kinds.includes(kind));
  }

  clear(): void {
    this.playing = [];
  }

  /** Plays the sounds that have come due, and returns what is still running. */
  advance(now: number): Playing[] {
    for (const run of this.playing) {
      const progress = (now - run.start) / run.ms;
      for (const cue of run.cues) {
        if (cue.kind !== 'sound') continue;
        const due = Math.max(0, cue.at - (cue.leadMs ?? 0) / run.ms);
        const isDue = due > run.progress && due <= progress;
        if (isDue && (progress - due) * run.ms <= LATEST_SOUND_MS) this.sounds.play(cue.name, cue.step);
      }
      run.progress = progress;
    }
    this.playing = this.playing.filter(({ progress }) => progress < 1);
    return this.playing;
  }
}
