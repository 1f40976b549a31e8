/** The one place where the state changes: reduce, save, adopt, set the timers, and send what is new. */

import type { Change, Effect, Outcome, Refusal, Step, World } from '../commands/outcome';
import { refuse } from '../commands/outcome';
import { followUp } from '../model/follow-up';
import { NEWS } from '../model/news';
import { gameInPlay, type PartyState, withEvening, withRun } from '../model/state';
import type { SettledOptions } from '../ports';
import { botTurnsFor, timersFor } from '../timers';
import { playBotTurn } from './bot-turn';
import { Broadcast } from './broadcast';
import { botReactions, informStore } from './consequences';
import { save } from './persistence';
import { resume } from './resume';
import { Scheduler, wait } from './scheduler';
import { type Socket, send } from './socket';

/** A command, a timer's tick, a bot's move, or a socket's coming or going. */
export interface Input {
  step: Step;
  from?: Socket;
  /** The id of a command, which is owed an `ack` or a `refused`. */
  id?: number;
  /** A move is acknowledged before it is shown. Anything else is shown first, so its sender sees it done. */
  isMove?: boolean;
}

/** Turns the news for phones that are connected into messages. */
function withNewsDelivered({ state, effects = [], ifUnsaved }: Change): Change {
  const { news } = state.evening;
  const due = news.filter(({ to }) => state.run.phones.has(to));
  const told = due.map(
    ({ to, kind }): Effect => ({
      to: { phone: to },
      message: (say) => ({ type: 'told', text: say(NEWS[kind].words), topic: NEWS[kind].topic }),
    }),
  );
  const rest =
    due.length > 0 ? withEvening(state, { news: news.filter((item) => !due.includes(item)) }) : state;
  return { state: rest, effects: [...effects, ...told], ifUnsaved };
}

export class Dispatcher {
  state: PartyState;
  readonly broadcast: Broadcast;
  private readonly scheduler = new Scheduler();
  private readonly world: World;
  private isOpen = true;

  constructor(private readonly options: SettledOptions) {
    const { chance, clock, store } = options;
    this.world = { chance, now: () => clock.now(), loadGame: (id) => store.loadGame(id) };
    this.broadcast = new Broadcast(options, () => this.state);
    this.state = resume(options);
    void store.archiveGames?.(gameInPlay(this.state));
    // Saves the code and the key at once, and finds out whether the disk works.
    this.dispatch([{ step: (state) => ({ state: withEvening(state, {}) }) }]);
  }

  /** The inputs share one write. Gives each one's refusal, if it has one. */
  dispatch(inputs: readonly Input[]): (Refusal | undefined)[] {
    if (!this.isOpen) return [];
    const before = this.state;
    let next = before;
    let outcomes = inputs.map(({ step }): Outcome => {
      const outcome = step(next, this.world);
      if ('reason' in outcome) return outcome;
      const change = withNewsDelivered({ ...outcome, state: followUp(outcome.state, next) });
      next = change.state;
      return change;
    });

    const { disk, isJournalled } = save(this.options.store, this.options.clock, before, next);
    const unsaved = outcomes.map((outcome) => 'state' in outcome && outcome.ifUnsaved).find(Boolean);
    // Playing unsaved lets the game go on, but it cannot make a retry of the disk succeed.
    if (unsaved && !isJournalled && (disk.status === 'failing' || next.game === before.game)) {
      next = before;
      outcomes = outcomes.map(() => refuse(unsaved, 'unsaved'));
    }
    if (next.evening !== before.evening) next = withRun(next, { changedAt: this.world.now() });
    this.state = disk === next.run.disk ? next : withRun(next, { disk });
    informStore(this.options.store, before, this.state);
    this.keepTimers();
    this.tell(inputs, outcomes);
    for (const effect of botReactions(this.options, before, this.state))
      this.broadcast.perform(effect, undefined);
    return outcomes.map((outcome) => ('reason' in outcome ? outcome : undefined));
  }

  close(): void {
    this.isOpen = false;
    this.scheduler.keep([]);
    this.broadcast.stop();
  }

  private keepTimers(): void {
    const { state, options } = this;
    const { game } = state;
    const dispatch = (step: Step): Refusal | undefined => this.dispatch([{ step }])[0];
    const timers = timersFor(state).map(({ key, ms, tick }) => ({
      key,
      start: (done: () => void) =>
        wait(options.clock, ms, () => {
          done();
          dispatch((latest, world) => ({ state: tick(latest, world.now()) }));
        }),
    }));
    const turns = game
      ? botTurnsFor(state).map((turn) => ({
          key: turn.key,
          start: () => playBotTurn(state, game, turn, options, dispatch),
        }))
      : [];
    this.scheduler.keep([...timers, ...turns]);
  }

  private tell(inputs: readonly Input[], outcomes: readonly Outcome[]): void {
    const replyTo = (isMove: boolean): void =>
      outcomes.forEach((outcome, index) => {
        const { from, id, isMove: isItsMove = false } = inputs[index] ?? {};
        if (!from || id === undefined || isItsMove !== isMove) return;
        if ('reason' in outcome)
          send(from, { type: 'refused', id, ...outcome, reason: from.say(outcome.reason) });
        else
          send(
            from,
            this.state.run.disk.status === 'saving'
              ? { type: 'ack', id }
              : { type: 'ack', id, unsaved: true },
          );
      });
    replyTo(true);
    this.broadcast.flush(inputs.flatMap(({ from }) => from ?? []));
    outcomes.forEach((outcome, index) => {
      if ('state' in outcome)
        for (const effect of outcome.effects ?? []) this.broadcast.perform(effect, inputs[index]?.from);
    });
    replyTo(false);
  }
}
