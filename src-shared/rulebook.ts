/** The rules in words. The phone shows them, and `npm run rules` writes them into docs/rules.md. */
import type { Mode, TableOptions } from './game';
import { type Message, msg } from './language/message';

export interface Chapter {
  title: Message;
  text: Message;
}

const GOAL = msg('The goal');
const PLAY = msg('1. Play');
const BID = msg('2. Bid');
const FLIP = msg('3. Flip');

const ENDING: Chapter[] = [
  {
    title: msg('4. Lose a card'),
    text: msg(
      'A lost challenge costs one of all the cards you own. Caught by your own stack, you choose it in secret. Otherwise the player who caught you, the picker, takes one blind. Nobody else sees the lost card. With no cards, you are out.',
    ),
  },
  {
    title: msg('5. Go again'),
    text: msg(
      'Everyone takes their cards back, and the challenger starts. If they are out, whoever took their last card starts; if their own stack did it, they pick who does.',
    ),
  },
];

/** The whole of each mode's rules, for reading on a sofa. */
export const RULEBOOK: Record<Mode, Chapter[]> = {
  skrull: [
    {
      title: GOAL,
      text: msg(
        'Score two points, or be the last player with cards. You begin with three Roses, a Skull and a Dud.',
      ),
    },
    {
      title: PLAY,
      text: msg(
        'In turn, play one or more cards face down on your stack, or open the bidding. Nobody may open until everyone has a card down. With an empty hand you must open.',
      ),
    },
    {
      title: BID,
      text: msg(
        'A bid is how many Roses you promise to find: at least 2, at most the cards on the table. In turn, raise or pass. After a pass you may bid again if someone raises. When all the others pass, or the bid can go no higher, the highest bidder is the challenger.',
      ),
    },
    {
      title: FLIP,
      text: msg(
        'The challenger flips one top card at a time: all of their own stack first, then any others. Each Rose counts, and reaching the bid scores a point and ends the flipping. A Skull loses the challenge at once. A Dud does nothing. Running out of cards to flip loses too, and the next player takes the card.',
      ),
    },
    ...ENDING,
    {
      title: msg('Rule cards'),
      text: msg(
        'One turns up at the start, and more as cards are lost. Each bends these rules for as long as it is in play.',
      ),
    },
  ],
  classic: [
    {
      title: GOAL,
      text: msg(
        'Score two points, or be the last player with cards. You begin with three Roses and a Skull.',
      ),
    },
    {
      title: PLAY,
      text: msg(
        'Everyone puts one card face down. Then, in turn, add one card to your stack or open the bidding. With an empty hand you must open.',
      ),
    },
    {
      title: BID,
      text: msg(
        'A bid is how many Roses you promise to find: at least 1, at most the cards on the table. In turn, raise or pass. A pass is final. When all the others pass, or the bid can go no higher, the highest bidder is the challenger.',
      ),
    },
    {
      title: FLIP,
      text: msg(
        'The challenger flips one top card at a time: all of their own stack first, then any others. Each Rose counts, and reaching the bid scores a point and ends the flipping. A Skull loses the challenge at once.',
      ),
    },
    ...ENDING,
  ],
};

/** A chapter for each option that is on and matters in this mode. A table or the settings will do. */
export function optionChapters({
  mode,
  ruleChoice,
  mostRules,
  suddenDeath,
}: TableOptions & { mode: Mode }): Chapter[] {
  const chapters: Chapter[] = [];
  if (mode === 'skrull' && ruleChoice) {
    chapters.push({
      title: msg('Choosing the rules'),
      text: msg(
        'When a rule card is due after a round, three are offered, and the chooser picks the one that turns up. The chooser is the first player who is out, clockwise from the challenger and counting the challenger. If nobody is out, it is the challenger.',
      ),
    });
  }
  if (mode === 'skrull' && mostRules) {
    chapters.push({
      title: msg('Old rules leave'),
      text: msg(
        '{mostRules, plural, one {At most # rule card is in play, besides pinned ones.} other {At most # rule cards are in play, besides pinned ones.}} To make room for a new one, the oldest leaves the game for good.',
        { mostRules },
      ),
    });
  }
  if (suddenDeath) {
    chapters.push({
      title: msg('Sudden death'),
      text: msg('From round {round} on, a won challenge wins the game.', { round: suddenDeath }),
    });
  }
  return chapters;
}
