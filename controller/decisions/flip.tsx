import type { JSX } from 'preact';
import type { StackChoice, StackOption } from '../../src-shared/decision';
import type { Challenge, Seat } from '../../src-shared/game';
import { say, t } from '../../src-shared/language/page';
import { sentences } from '../../src-shared/language/say';
import { placeOf } from '../../src-shared/table';
import { type Cast, ruleOf, seatName } from '../../src-shared/wording/cast';
import { narration } from '../../src-shared/wording/narration';
import { usePhone } from '../phone';
import { Actions } from '../ui/buttons';
import { Disc } from '../ui/disc';
import { useCauses } from './causes';
import { useHolding } from './holding';
import { forcedOwnFlip } from './own-stack';
import { SeatTile } from './seat-tile';
import { Confirm, type DecisionProps, Turn } from './turn';
import { useAim } from './use-aim';
import { useChoice } from './use-choice';
import { Ways } from './ways';

function confirmation({ move, label }: StackOption, seat: Seat | null, cast: Cast): string {
  const name = seatName(cast, move.stack);
  if (move.type === 'peek') return t('Peek at {name}’s top card', { name });
  const isOwn = move.stack === seat;
  if (move.use)
    return isOwn
      ? t('{action}: your stack', { action: label })
      : t('{action}: {name}’s stack', { action: label, name });
  if (move.from === 'bottom')
    return isOwn ? t('Flip your bottom card') : t('Flip {name}’s bottom card', { name });
  return isOwn ? t('Flip your top card') : t('Flip {name}’s top card', { name });
}

function stillToFind({ found, needed }: Challenge): string {
  return found === 0
    ? t('Find {needed, plural, one {# Rose} other {# Roses}}', { needed })
    : t('{left, plural, one {One more Rose} other {# more Roses}}', { left: needed - found });
}

/** The Roses found, and the gaps still to fill. The title says the same in words. */
function Bouquet({ found, needed }: Challenge): JSX.Element {
  return (
    <div class="bouquet" style={{ '--count': needed }}>
      {Array.from({ length: needed }, (_, index) => (
        <Disc key={index} card={index < found ? 'rose' : undefined} />
      ))}
    </div>
  );
}

export function Flip({ decision, answer }: DecisionProps<'flip'>): JSX.Element {
  const { cast, seat, history } = usePhone();
  const { table, secrets } = useHolding();
  const { areTold, isBlockTold } = useCauses();
  const { stacks } = decision;
  const open = stacks.filter(({ blocked }) => !blocked);
  const [chosen, setChosen] = useChoice('chosen', open.length === 1 ? open[0]?.stack : undefined);
  const [way, setWay] = useChoice('way', 0);
  useAim(chosen === undefined ? null : { stack: chosen });

  const choice = stacks.find(({ stack }) => stack === chosen);
  const option = choice?.options[way];
  const mostWays = stacks.reduce<StackOption[]>(
    (most, { options }) => (options.length > most.length ? options : most),
    [],
  );
  const hasWays = mostWays.length > 1;
  const crowded = stacks.length > (hasWays ? 4 : 6);
  const paired = stacks.length > (hasWays ? 2 : 3) ? 'paired' : '';
  const layout = crowded ? `paired crowded ${hasWays ? 'above-ways' : ''}` : paired;
  const reasons = !isBlockTold && sentences([...new Set(stacks.map(({ blocked }) => blocked))]);
  const offer = !areTold && option?.rule && !choice?.blocked && ruleOf(cast, option.rule);
  const offered = offer && t('{rule}: {summary}', { rule: offer.name, summary: offer.summary });
  const wholeStack = option && option.move === forcedOwnFlip(decision, seat) && secrets.stack.length > 1;

  // A Rose shows in the count. Any other card that the challenge survived has to be told.
  const latest = history[history.length - 1];
  const surprise =
    latest?.type === 'flipped' && (latest.card !== 'rose' || latest.counts !== 'rose') && latest;
  const facts = (
    <>
      {surprise && <p class="causes">{say(narration(surprise, cast))}</p>}
      {!hasWays && !crowded && table.challenge && table.challenge.needed <= 20 && (
        <Bouquet {...table.challenge} />
      )}
    </>
  );

  function detailOf({ stack, blocked, options: [only] }: StackChoice): string {
    const { down } = placeOf(table, stack);
    if (blocked && only) return t('{action} only', { action: only.label });
    return secrets.peek?.stack === stack ? t('{down} down, seen', { down }) : t('{down} face down', { down });
  }

  function standingOf(stack: Seat): string {
    const { owned, bid } = placeOf(table, stack);
    const cards = t('{owned, plural, one {# card} other {# cards}}', { owned });
    // On a narrow tile the number would get a line to itself.
    return bid ? `${cards} · ${t('bid {amount}', { amount: bid }).replace(' ', '\u00a0')}` : cards;
  }

  return (
    <Turn
      title={table.challenge ? stillToFind(table.challenge) : t('Flip a card')}
      text={offered || reasons || t('Pick a stack to flip')}
      facts={facts}
      controls="stacks"
    >
      <div class={`seats ${layout} of-${stacks.length}`}>
        {stacks.map((each) => (
          <SeatTile
            key={each.stack}
            seat={each.stack}
            detail={detailOf(each)}
            more={standingOf(each.stack)}
            chosen={each === choice}
            disabled={each.options.length === 0}
            title={each.blocked}
            blocked={Boolean(each.blocked)}
            onClick={() => {
              setChosen(each.stack);
              setWay(0);
            }}
          />
        ))}
      </div>
      <div class="commit column">
        {hasWays && <Ways most={mostWays} options={choice?.options} way={way} onPick={setWay} />}
        <Actions>
          <Confirm move={option?.move} answer={answer}>
            {wholeStack
              ? t('Flip your stack')
              : option
                ? confirmation(option, seat, cast)
                : t('Choose a stack')}
          </Confirm>
        </Actions>
      </div>
    </Turn>
  );
}
