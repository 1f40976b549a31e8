/** The games that teach each mode: one challenge that scores, and one that a bluff wrecks. */
import type { EventType } from '../../../src-shared/events';
import type { Card, Mode, Move, Seat } from '../../../src-shared/game';
import { type Message, msg } from '../../../src-shared/language/message';
import type { Figure } from '../../../src-shared/party';

/** What to say when each of a move's events comes up. */
export type Captions = Partial<Record<EventType, Message>>;
type Line = [seat: Seat, move: Move, captions?: Captions];

interface Script {
  opening: Captions;
  lines: Line[];
}

export const LESSON_PLAYERS: Figure[] = [
  { name: 'Ana', emblem: 'moon' },
  { name: 'Bo', emblem: 'sun' },
  { name: 'Chidi', emblem: 'leaf' },
];

const [ANA, BO, CHIDI] = [0, 1, 2];

const play = (...cards: Card[]): Move => ({ type: 'play', cards });
const bid = (amount: number): Move => ({ type: 'bid', amount });
const flip = (stack: Seat): Move => ({ type: 'flip', stack });
const PASS: Move = { type: 'pass' };
const TAKE: Move = { type: 'take', index: 1 };

const OWN_FIRST = msg('The highest bidder flips, starting with their own stack.');
const THEN_OTHERS = msg('Then anyone’s top card, until the bid is met.');
const SCORED = msg('That scores a point. Two points win the game!');
const AGAIN = msg('Everyone takes their cards back, and a new round begins.');
const BLUFF = msg('Bo is bluffing, with a Skull down, and needs someone to raise!');
const STUCK = msg('The others pass, so Chidi must flip, own stack first.');
const TRUST = msg('Bo was bidding, so that card must be a Rose…');
const CAUGHT = msg('Flip any Skull, even your own, and you lose a card for good.');
const LOST = msg('With no cards you are out. The last player left also wins.');
const READY = msg('That’s it! Your phone shows what you can do.');

export const SCRIPTS: Record<Mode, Script> = {
  skrull: {
    opening: {
      dealt: msg('You hold three Roses, a Skull and a Dud. We show them here, but yours will be secret.'),
      rule: msg('One rule card turns up at the start, and bends the game for everyone.'),
    },
    lines: [
      [ANA, play('rose', 'dud'), { played: msg('On your turn, play one or more cards face down.') }],
      [BO, play('skull')],
      [CHIDI, play('rose')],
      [
        ANA,
        bid(2),
        {
          bid: msg(
            'Once all have played, you may bid 2 or more instead: how many Roses can you flip without a Skull?',
          ),
        },
      ],
      [BO, PASS, { passed: msg('The others raise or pass.') }],
      [CHIDI, PASS, { challenge: OWN_FIRST }],
      [
        ANA,
        flip(ANA),
        {
          flipped: msg(
            'A Dud does nothing. If the cards run out with Roses missing, you fall short and lose.',
          ),
        },
      ],
      [ANA, flip(ANA), { flipped: msg('Each Rose counts one.') }],
      [ANA, flip(CHIDI), { flipped: THEN_OTHERS, scored: SCORED, round: AGAIN }],
      [ANA, play('rose')],
      [BO, play('skull')],
      [CHIDI, play('rose')],
      [ANA, play('dud', 'rose')],
      [BO, bid(2), { bid: BLUFF }],
      [CHIDI, PASS],
      [ANA, bid(3)],
      [BO, PASS],
      [CHIDI, bid(4), { bid: msg('A pass lasts only until someone raises, so Chidi may bid again.') }],
      [ANA, PASS],
      [BO, PASS, { challenge: STUCK }],
      [CHIDI, flip(CHIDI)],
      [CHIDI, flip(BO), { flipped: TRUST, failed: CAUGHT }],
      [BO, TAKE, { lost: LOST, rule: msg('As cards are lost, more rule cards turn up.'), round: READY }],
    ],
  },
  classic: {
    opening: { dealt: msg('You hold three Roses and a Skull. We show them here, but yours will be secret.') },
    lines: [
      [ANA, play('rose'), { played: msg('Everyone starts by playing one card face down.') }],
      [BO, play('rose')],
      [CHIDI, play('skull')],
      [ANA, play('rose'), { played: msg('On your turn, add one more card to your stack…') }],
      [
        BO,
        bid(1),
        { bid: msg('…or open the bidding: how many Roses can you flip without hitting a Skull?') },
      ],
      [CHIDI, PASS, { passed: msg('The others raise or pass. A pass is final.') }],
      [ANA, bid(3)],
      [BO, PASS, { challenge: OWN_FIRST }],
      [ANA, flip(ANA)],
      [ANA, flip(ANA), { flipped: msg('Each Rose counts one.') }],
      [ANA, flip(BO), { flipped: THEN_OTHERS, scored: SCORED, round: AGAIN }],
      [ANA, play('rose')],
      [BO, play('skull')],
      [CHIDI, play('rose')],
      [ANA, play('rose')],
      [BO, bid(1), { bid: BLUFF }],
      [CHIDI, bid(2), { bid: msg('Chidi falls for it, and raises.') }],
      [ANA, PASS],
      [BO, PASS, { challenge: STUCK }],
      [CHIDI, flip(CHIDI)],
      [CHIDI, flip(BO), { flipped: TRUST, failed: CAUGHT }],
      [BO, TAKE, { lost: LOST, round: READY }],
    ],
  },
};
