/** Between decisions: what is happening, how the table stands, and what an onlooker can do. */
import type { JSX } from 'preact';
import type { PublicEvent } from '../../src-shared/events';
import type { Table } from '../../src-shared/game';
import { isHeadline } from '../../src-shared/headlines';
import { say, t } from '../../src-shared/language/page';
import { sentences } from '../../src-shared/language/say';
import { isIn, isMatchPoint, isSuddenDeath, rosesToFind } from '../../src-shared/table';
import { seatName } from '../../src-shared/wording/cast';
import { narration } from '../../src-shared/wording/narration';
import { whoseTurn } from '../../src-shared/wording/whose-turn';
import { crowdingOf } from '../crowding';
import { YourCards } from '../decisions/your-cards';
import { type Phone, usePhone } from '../phone';
import { Later } from '../shell/on-demand';
import { Disc } from '../ui/disc';
import { Headlines } from '../ui/headlines';
import { Reactions } from '../ui/reactions';
import { Roster } from '../ui/roster';
import { Screen } from '../ui/screen';
import { ShowCards } from '../ui/show-cards';

const MOST_FLIPS_SHOWN = 8;

/** The news, the title or the cards on offer say it already. */
const isToldElsewhere = (event: PublicEvent): boolean =>
  isHeadline(event) || event.type === 'round' || event.type === 'offered';

/** Holds no name, so that only the end of a game has a heading about winning. */
function headline(table: Table): string {
  const { phase, bid, challenge, round } = table;
  if (phase === 'over') return t('That’s the game');
  if (phase === 'choose') return t('A new rule');
  if (phase === 'flip' && challenge) {
    const { found, needed } = challenge;
    return t('{found} of {needed, plural, one {# Rose} other {# Roses}}', { found, needed });
  }
  if (bid) {
    const values = { amount: bid.amount, needed: rosesToFind(table) };
    return values.needed === bid.amount
      ? t('The bid is {amount}', values)
      : t('Bid {amount}, for {needed, plural, one {# Rose} other {# Roses}}', values);
  }
  return phase === 'lose' ? t('A card is lost') : t('Round {round}', { round: Math.max(1, round) });
}

function hoverOf({ aim, seat, cast }: Phone): string | null {
  if (!aim || aim.seat === seat || aim.stack !== seat) return null;
  const name = seatName(cast, aim.seat);
  return aim.index === undefined
    ? t('{name}’s hand is over your card', { name })
    : t('{name}’s hand is over one of your cards', { name });
}

export function Watching({ table, sending }: { table: Table; sending: boolean }): JSX.Element {
  const phone = usePhone();
  const { party, cast, history, headlines, frame, seat } = phone;
  const latest = history[history.length - 1];
  const turn = whoseTurn(table, cast);
  const hover = hoverOf(phone);
  const flips = table.phase === 'flip' ? (table.challenge?.flips ?? []) : [];
  const { offer } = table;
  // A new rule takes many lines to tell, and a third row of players would push the buttons out of sight.
  const isTight = headlines.some(({ type }) => type === 'rule');
  const isAudience = seat === null;
  const roster = !offer && <Roster tight={isTight} />;

  const text = (
    <>
      <b>{sending ? t('Sending your move…') : turn ? say(turn) : party.tvs > 0 && t('Watch the TV')}</b>
      <span class="latest">
        {sentences([
          latest && !isToldElsewhere(latest) && say(narration(latest, cast)),
          isMatchPoint(table) && !isSuddenDeath(table) && t('Match point!'),
        ])}
      </span>
      <span aria-live="polite">
        {hover && (
          <span class="hover" key={phone.aim?.index}>
            {hover}
          </span>
        )}
      </span>
    </>
  );
  const lead = (
    <>
      {flips.length > 0 && (
        <div class="bouquet" style={{ '--count': MOST_FLIPS_SHOWN }}>
          {flips.map(({ card }, index) => <Disc key={index} card={card} />).slice(-MOST_FLIPS_SHOWN)}
        </div>
      )}
      {!offer && <Headlines />}
      {frame?.coaching && !table.bid && !offer && <p class="hint">{frame.coaching}</p>}
      {frame?.secrets && <YourCards />}
      {isAudience && roster}
    </>
  );
  return (
    <Screen
      class={`watching ${crowdingOf(table)} ${isAudience ? 'audience' : ''} ${hover ? 'hovered' : ''}`}
      title={headline(table)}
      text={text}
      lead={lead}
    >
      {offer && offer.chooser !== seat && <Later>{({ Cheer }) => <Cheer offer={offer} />}</Later>}
      {!isAudience && roster}
      {!offer && (isAudience || !isIn(table, seat) || party.canSkip) && (
        <Later>{({ Onlooker }) => <Onlooker table={table} />}</Later>
      )}
      {!offer && <ShowCards />}
      <Reactions />
    </Screen>
  );
}
