/** Puts the words in the engine's decisions and events into one language. */
import {
  type Blocked,
  type Decision,
  isBlocked,
  type Range,
  type StackChoice,
} from '../../src-shared/decision';
import type { PublicEvent } from '../../src-shared/events';
import type { Say, Words } from '../../src-shared/language/message';
import { BUILT_IN } from './deck';
import { flipOfferOf } from './flip-rules';

const sayRange = ({ note, ...range }: Range<Words>, say: Say): Range =>
  note === undefined ? range : { ...range, note: say(note) };

const sayChoice = (choice: Range<Words> | Blocked<Words>, say: Say): Range | Blocked =>
  isBlocked(choice) ? { blocked: say(choice.blocked) } : sayRange(choice, say);

const sayStack = ({ stack, options, blocked }: StackChoice<Words>, say: Say): StackChoice => ({
  stack,
  options: options.map((option) => ({ ...option, label: say(option.label) })),
  ...(blocked !== undefined && { blocked: say(blocked) }),
});

export function sayDecision({ because, ...decision }: Decision<Words>, say: Say): Decision {
  const causes = because && { because: because.map((cause) => ({ ...cause, text: say(cause.text) })) };
  switch (decision.kind) {
    case 'play':
      return {
        ...decision,
        ...causes,
        play: sayChoice(decision.play, say),
        open: sayChoice(decision.open, say),
      };
    case 'bid':
      return { ...decision, ...causes, raise: sayRange(decision.raise, say) };
    case 'flip':
      return { ...decision, ...causes, stacks: decision.stacks.map((stack) => sayStack(stack, say)) };
    default:
      return { ...decision, ...causes };
  }
}

/** A special flip's `call` is the only text in any event. The engine writes it in English. */
export function sayEvent(event: PublicEvent, say: Say, ruleSet = BUILT_IN): PublicEvent {
  if (event.type !== 'flipped') return event;
  const offer = flipOfferOf(event.use, ruleSet);
  return offer ? { ...event, call: say(offer.call) } : event;
}
