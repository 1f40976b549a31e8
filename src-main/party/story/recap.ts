/** The story of a finished game. It tells secrets, so it is for no game that is still running. */
import { english } from '../../../src-shared/language/english';
import type { Say } from '../../../src-shared/language/message';
import type { Figure, Recap } from '../../../src-shared/party';
import { itemAt } from '../../../src-shared/table';
import { type Beat, lastState } from '../../game/state';
import { type Award, awardsOf } from './awards';
import { chronicleOf } from './chronicle';
import { type Moment, momentsOf } from './moments';
import { figureOf, type StoryGame } from './story-game';

export interface WordedRecap {
  rounds: number;
  moments: Moment[];
  awards: Award[];
}

export function recapFor(game: StoryGame, rounds = chronicleOf(game)): WordedRecap {
  return {
    rounds: lastState(game.beats).table.round,
    moments: momentsOf(game, rounds),
    awards: awardsOf(rounds),
  };
}

export function sayRecap({ rounds, moments, awards }: WordedRecap, say: Say): Recap {
  const told = ({ title, text, seat, player }: Award): Recap['awards'][number] => ({
    title: say(title),
    text: say(text),
    seat,
    player: figureOf(player),
  });
  return {
    rounds,
    moments: moments.map((moment) => ({
      ...told(moment),
      round: moment.round,
      cards: moment.cards,
      owner: figureOf(moment.owner),
    })),
    awards: awards.map(told),
  };
}

/** In English, for a game in which the same players made every move. */
export function recapOf(players: readonly Figure[], beats: readonly Beat[]): Recap {
  const occupantAt: StoryGame['occupantAt'] = (_, seat) => ({ ...itemAt(players, seat), id: String(seat) });
  return sayRecap(recapFor({ beats, occupantAt, isOwnMove: () => true }), english);
}
