/**
 * Decides what is on stage at any instant. Cues only move the pieces of the latest state, or keep the state
 * before it on show for a while. So a screen that misses any amount of time still ends on the right table.
 */
import { type ClientState, INITIAL_STATE } from '../../src-shared/client/state';
import type { PublicEvent } from '../../src-shared/events';
import { isRoutine } from '../../src-shared/pace';
import type { Frame, ServerMessage } from '../../src-shared/protocol';
import type { Mood, Sounds } from '../sound/sounds';
import { URGENT_SECONDS } from './actors/centre';
import { show } from './actors/show';
import { Countdown } from './countdown';
import { ASIDE_MS, settle } from './cues/asides';
import { calm } from './cues/calm';
import type { Cue, CueOf } from './cues/cue';
import { cuesFor } from './cues/cues';
import { asidesFor } from './cues/messages';
import { settingOf } from './cues/setting';
import { shownLine } from './facts';
import type { Size } from './layout/geometry';
import type { Look } from './look';
import { type Aim, aimLine, aimOf, eventLine, latestEvent, type Model, modelOf, moodOf } from './model';
import type { Piece } from './piece';
import { type Claim, type Playing, Programme } from './programme';

/** A rule glows at least this long, though a routine move is over sooner. */
const GLOW_MS = 1800;
/** After a gap this long between frames, the screen has fallen behind, and easing would only add to that. */
const STALL_MS = 1000;

export interface Shot {
  model: Model;
  pieces: readonly Piece[];
  playing: readonly Playing[];
  /** What is yet to appear, and is best painted before it is needed. */
  upcoming: readonly Look[];
  caption: string;
  /** News that the picture tells and the caption does not. */
  unseen: string;
  /** Nothing more will change until a message comes or the timer ticks. */
  settled: boolean;
}

/** The event being shown, with its times on the director's clock. */
interface Beat {
  event: PublicEvent;
  before: Frame;
  after: readonly Look[];
  teaser: string | null;
  /** Null unless the room is hushed for it. */
  hoverUntil: number | null;
  revealAt: number;
  commitAt: number;
  endAt: number;
}

interface Resting {
  model: Model;
  pieces: Piece[];
  /** The latest event, in words. */
  told: string;
  signature: string;
}

const nobodyAwaited = (frame: Frame): Frame => ({ ...frame, table: { ...frame.table, awaiting: [] } });
const isSameTable = (earlier: Frame | null, later: Frame | null): boolean =>
  earlier?.game === later?.game && Boolean(earlier?.reel) === Boolean(later?.reel);
const cheersIn = (frame: Frame | null): number =>
  Object.values(frame?.cheers ?? {}).reduce((a, b) => a + b, 0);

export class Director {
  private state: ClientState = INITIAL_STATE;
  private beat: Beat | null = null;
  private aside = '';
  private resting: Resting | null = null;
  private mood: Mood | null = null;
  /** False after a jump, when the next picture must not ease in. */
  private eases = false;
  private revision = 0;
  private lastActive = 0;
  private readonly countdown = new Countdown();
  private readonly programme: Programme;

  constructor(
    private readonly sounds: Sounds,
    private size: Size,
    private readonly prefersCalm: () => boolean,
  ) {
    this.programme = new Programme(sounds);
  }

  get isCalm(): boolean {
    return this.prefersCalm() || Boolean(this.state.party?.settings.reducedMotion);
  }

  get isInstant(): boolean {
    return this.state.party?.settings.speed === 'instant';
  }

  resize(size: Size): void {
    this.size = size;
    this.programme.clear();
    this.jump();
  }

  receive(state: ClientState, message: ServerMessage | null, now: number): void {
    const previous = this.state;
    this.state = state;
    if (state !== previous) this.revision++;
    this.lastActive = now;
    this.countdown.follow(state, now);
    if (message === null || state.frame?.game !== previous.frame?.game) this.jump();
    // Cards or faces shown at one table must not lie at somebody else's seat of the next.
    if (!isSameTable(previous.frame, state.frame)) this.programme.stop('aside');
    if (message?.type === 'frame') this.receiveFrame(message, previous.frame, now);
    else if (message) this.receiveAside(message, previous, now);
  }

  shoot(now: number): Shot {
    if (this.beat && now >= this.glowEnd(this.beat)) this.beat = null;
    const { beat } = this;
    const aim = aimOf(this.state);
    const { model, pieces, told } = this.rest(now);
    this.lastActive = now;
    const playing = this.programme.advance(now);
    const isSecret = beat !== null && now < beat.revealAt;
    this.setMood(isSecret && beat.hoverUntil !== null ? 'silence' : moodOf(model));

    const line = (isSecret && beat.teaser) || (aim && model.kind === 'table' ? aimLine(model, aim) : told);
    // A reel's own words stay up through many events, which a screen reader is told of besides.
    const reelCaption = this.state.frame?.reel?.caption;
    const props = playing.flatMap(({ cues }) => cues.flatMap((cue) => ('look' in cue ? cue.look : [])));
    return {
      model,
      pieces,
      playing,
      upcoming: beat ? [...props, ...beat.after] : props,
      caption: reelCaption ?? line,
      unseen: reelCaption ? line : this.aside,
      settled: !playing.length && !beat,
    };
  }

  /** How long until the timer shows another second. */
  untilTick(now: number): number {
    return this.countdown.untilTick(now);
  }

  private jump(): void {
    this.beat = null;
    this.resting = null;
    this.eases = false;
    this.programme.stop('held', 'routine');
  }

  private setMood(mood: Mood): void {
    if (mood !== this.mood) this.sounds.setMood(mood);
    this.mood = mood;
  }

  private receiveAside(message: ServerMessage, previous: ClientState, now: number): void {
    const { state } = this;
    if (message.type === 'shown' && this.resting?.model.kind === 'table' && !state.frame?.reel)
      this.aside = shownLine(this.resting.model, message);
    const claims = this.programme.claimsAt(now);
    for (const { cues, ms, claim } of asidesFor(message, previous, state, this.size, claims)) {
      this.play('aside', cues, ms, now, claim);
    }
    // A jump that has yet to be drawn stays a jump.
    if (this.resting && !this.isInstant) this.eases = true;
  }

  private receiveFrame(frame: Frame, previous: Frame | null, now: number): void {
    const event = frame.events[frame.events.length - 1];
    // A frame that only brings the timer or the cheers up to date must not cut short what is being shown.
    if (!event && JSON.stringify(frame.table) === JSON.stringify(previous?.table)) {
      if (cheersIn(frame) > cheersIn(previous)) this.sounds.play('cheer', cheersIn(frame));
      return;
    }
    this.aside = '';
    if (event && frame.ms) this.stage(event, frame, frame.ms, previous, now);
    else this.jump();
  }

  private stage(event: PublicEvent, frame: Frame, ms: number, previous: Frame | null, now: number): void {
    const follows = previous !== null && isSameTable(previous, frame);
    const before = follows ? previous : frame;
    const [from, to] = [modelOf(this.state, before), modelOf(this.state, frame)];
    if (from.kind !== 'table' || to.kind !== 'table') return;

    const setting = settingOf(from, to, this.size);
    const cues = cuesFor(event, setting);
    const timeOf = (kind: 'reveal' | 'commit' | 'hush'): number | null => {
      const cue = cues.find((each): each is CueOf<typeof kind> => each.kind === kind);
      return cue ? now + ms * cue.at : null;
    };
    this.programme.stop('held');
    this.play(isRoutine(event.type) ? 'routine' : 'held', cues, ms, now);
    this.eases = follows;
    this.beat = {
      event,
      before,
      after: setting.after.map(({ look }) => look),
      teaser: cues.find((cue): cue is CueOf<'reveal'> => cue.kind === 'reveal')?.teaser ?? null,
      hoverUntil: timeOf('hush'),
      revealAt: timeOf('reveal') ?? now,
      commitAt: timeOf('commit') ?? now,
      endAt: now + ms,
    };
  }

  private play(kind: Playing['kind'], cues: Cue[], ms: number, now: number, claim?: Claim): void {
    this.programme.add(kind, this.isCalm ? calm(cues) : cues, ms, now, claim);
  }

  private glowEnd({ event, revealAt, endAt }: Beat): number {
    return event.by?.length ? Math.max(endAt, revealAt + GLOW_MS) : endAt;
  }

  /** A deciding flip begins with the hand over its card, whether or not the phone said so. */
  private aimAt(now: number): Aim | null {
    const { beat } = this;
    if (beat?.event.type !== 'flipped' || now >= (beat.hoverUntil ?? now)) return aimOf(this.state);
    return { seat: beat.event.seat, owner: beat.event.stack, index: null };
  }

  private rest(now: number): Resting {
    const { beat, state, resting } = this;
    const isHeld = beat !== null && now < beat.commitAt;
    // Nobody can move until a held beat ends, so nobody is named until then.
    const isUnfolding = beat !== null && now < beat.endAt && !isRoutine(beat.event.type);
    const lit = beat && now >= beat.revealAt ? (beat.event.by ?? []) : [];
    const timer = isUnfolding ? null : this.countdown.read(now);
    const aim = this.aimAt(now);
    const signature = [this.revision, isHeld, isUnfolding, lit, timer?.left, aim !== null].join('/');
    if (resting?.signature === signature) return resting;

    const frame = isHeld ? beat.before : state.frame;
    const plain = modelOf(state, frame && isUnfolding ? nobodyAwaited(frame) : frame);
    const model = plain.kind === 'table' ? { ...plain, lit, timer, aim } : plain;
    const pieces = show(model, this.size);
    const earlier = resting?.model;
    if (resting && this.eases && now - this.lastActive < STALL_MS && earlier?.kind === model.kind) {
      this.play('routine', settle(resting.pieces, pieces), ASIDE_MS.settle, now);
    }
    const hasTicked = timer && earlier?.kind === 'table' && earlier.timer?.left === timer.left + 1;
    if (hasTicked && timer.left <= URGENT_SECONDS) this.sounds.play('tick', URGENT_SECONDS - timer.left);
    const event = latestEvent(state);
    const told = event && model.kind === 'table' ? eventLine(model, event) : '';
    this.resting = { model, pieces, told, signature };
    return this.resting;
  }
}
