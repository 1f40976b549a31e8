import type { Mode } from '../../src-shared/game';
import { type Message, msg } from '../../src-shared/language/message';

interface Chapter {
  title: Message;
  text: Message;
}

const ENDING: Chapter[] = [
  {
    title: msg('4. Lose a card'),
    text: msg(
      'A lost challenge costs one of all the cards you own. Caught by your own stack, you choose it in secret. Otherwise the player who caught you takes one blind. With no cards, you are out.',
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
      title: msg('The goal'),
      text: msg(
        'Score two points, or be the last player with cards. You begin with three Roses, a Skull and a Dud.',
      ),
    },
    {
      title: msg('1. Play'),
      text: msg(
        'In turn, play one or more cards face down on your stack, or open the bidding. Nobody may open until everyone has a card down. With an empty hand you must open.',
      ),
    },
    {
      title: msg('2. Bid'),
      text: msg(
        'A bid is how many Roses you promise to find: at least 2, at most the cards on the table. In turn, raise or pass. After a pass you may bid again if someone raises. When all the others pass, or the bid can go no higher, the highest bidder is the challenger.',
      ),
    },
    {
      title: msg('3. Flip'),
      text: msg(
        'The challenger flips one top card at a time: all of their own stack first, then any others. Each Rose counts, and reaching the bid scores a point. A Skull loses the challenge at once. A Dud does nothing. Running out of cards to flip loses too, and the next player takes the card.',
      ),
    },
    ...ENDING,
    {
      title: msg('Rule cards'),
      text: msg(
        'One turns up at the start, and more as cards are lost. Each bends these rules for the rest of the game.',
      ),
    },
  ],
  classic: [
    {
      title: msg('The goal'),
      text: msg(
        'Score two points, or be the last player with cards. You begin with three Roses and a Skull.',
      ),
    },
    {
      title: msg('1. Play'),
      text: msg(
        'Everyone puts one card face down. Then, in turn, add one card to your stack or open the bidding. With an empty hand you must open.',
      ),
    },
    {
      title: msg('2. Bid'),
      text: msg(
        'A bid is how many Roses you promise to find: at least 1, at most the cards on the table. In turn, raise or pass. A pass is final. When all the others pass, or the bid can go no higher, the highest bidder is the challenger.',
      ),
    },
    {
      title: msg('3. Flip'),
      text: msg(
        'The challenger flips one top card at a time: all of their own stack first, then any others. Each Rose counts, and reaching the bid scores a point. A Skull loses the challenge at once.',
      ),
    },
    ...ENDING,
  ],
};
