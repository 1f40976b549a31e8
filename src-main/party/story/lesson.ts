/** "How to play": a scripted game through the real engine, so that it cannot teach a wrong rule. */
import type { Mode, TableOptions } from '../../../src-shared/game';
import { english } from '../../../src-shared/language/english';
import { type Message, msg } from '../../../src-shared/language/message';
import { durationOf, isRoutine } from '../../../src-shared/pace';
import { itemAt } from '../../../src-shared/table';
import { modeName } from '../../../src-shared/wording/words';
import { apply } from '../../game/apply';
import type { Chance } from '../../game/chance';
import { MODE_RULES } from '../../game/modes';
import { LESSON_DECK } from '../../game/rule-cards/presets';
import { startGame } from '../../game/setup';
import { type Beat, lastState, type Result } from '../../game/state';
import { type Captions, LESSON_PLAYERS, SCRIPTS } from './lesson-scripts';
import type { Reel, ReelStep } from './reel';

/** Slows routine moves to a pace that a beginner can follow. */
const ROUTINE_HOLD_MS = 250;

/** A glance to find the caption, then 20 characters a second. */
const readingMs = (caption: string): number => 700 + caption.length * 50;

const firstChoice: Chance = () => 0;

const CHOICE = msg('Three are offered. A player who is out chooses one, or else whoever just lost a card.');

/** With a table's options, the lesson also teaches those that are on. */
export function lessonOf(mode: Mode, options: TableOptions = {}): Reel {
  const { opening, lines } = SCRIPTS[mode];
  const { hasRuleDeck } = MODE_RULES[mode];
  const setup = {
    mode,
    players: LESSON_PLAYERS.length,
    starter: 0,
    ruleEvery: 1 as const,
    ...(hasRuleDeck && { deck: LESSON_DECK, ruleChoice: options.ruleChoice }),
  };
  const steps = captioned(startGame(setup, firstChoice), opening);
  for (const [seat, move, captions = {}] of lines) {
    const beats = apply(lastState(steps), seat, move, firstChoice);
    steps.push(...captioned(beats, { ...captions, offered: captions.rule }));
    const { offer } = lastState(steps).table;
    if (!offer) continue;
    const { rule: _toldAtTheOffer, ...rest } = captions;
    steps.push(aside(steps, CHOICE));
    const choice = { type: 'choose', rule: itemAt(offer.rules, 0) } as const;
    steps.push(...captioned(apply(lastState(steps), offer.chooser, choice, firstChoice), rest));
  }
  return {
    kind: 'lesson',
    title: msg('How to play {mode}', { mode: modeName(mode) }),
    players: LESSON_PLAYERS,
    steps: withReadingTime(withOptionsTold(steps, hasRuleDeck ? options : { ...options, mostRules: 0 })),
  };
}

/** @public In English, by the book, as it was released. */
export function lessonReel(mode: Mode): Reel & { title: string; steps: { caption?: string }[] } {
  const { title, steps, ...reel } = lessonOf(mode);
  const said = steps.map(({ caption, ...step }) => (caption ? { ...step, caption: english(caption) } : step));
  return { ...reel, title: english(title), steps: said };
}

/** More words over the table as it stands. */
function aside(steps: readonly ReelStep[], caption: Message): ReelStep {
  const { event, after } = itemAt(steps, steps.length - 1);
  return { event, after, caption, cut: true };
}

/** They come too late in a game for a lesson to show, so they are told before its last words. */
function withOptionsTold(
  steps: ReelStep[],
  { mostRules: count, suddenDeath: round }: TableOptions,
): ReelStep[] {
  const told = [
    count &&
      msg('Only the newest {count, plural, one {rule card stays} other {# rule cards stay}} in play.', {
        count,
      }),
    round && msg('Sudden death: from round {round}, any challenge that is won takes the game.', { round }),
  ];
  const before = steps.slice(0, -1);
  return [
    ...before,
    ...told.flatMap((caption) => (caption ? aside(before, caption) : [])),
    ...steps.slice(-1),
  ];
}

function captioned(beats: Result<Beat[]>, captions: Captions): ReelStep[] {
  if (!beats.ok) throw new Error(`The lesson breaks a rule: ${beats.reason}`);
  return beats.value.map((beat) => {
    const { type } = beat.event;
    const caption = captions[type];
    return { ...beat, holdMs: isRoutine(type) ? ROUTINE_HOLD_MS : 0, ...(caption && { caption }) };
  });
}

/** Holds each captioned step for whatever reading time is missing before the next caption. */
function withReadingTime(steps: readonly ReelStep[]): ReelStep[] {
  let untilNextMs = 0;
  return steps
    .toReversed()
    .map((step) => {
      const { event, caption, cut, holdMs = 0 } = step;
      untilNextMs += (cut ? 0 : durationOf(event.type, 'normal')) + holdMs;
      if (!caption) return step;
      const missing = Math.max(0, readingMs(english(caption)) - untilNextMs);
      untilNextMs = 0;
      return { ...step, holdMs: holdMs + missing };
    })
    .reverse();
}
