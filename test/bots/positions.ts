import { chooseMove } from '../../src-main/bots/bot';
import { seededChance } from '../../src-main/game/chance';

export const historyOf = (told) => told.beats.map(({ event }) => event);

/** What a bot does in this position over many seeds. `bot` is a level, or `level:temperament`. */
export function movesOf(bot, told, tries = 60) {
  const [level, temperament = ''] = bot.split(':');
  const view = told.view(told.awaiting[0]);
  const history = historyOf(told);
  const chance = seededChance(1);
  return Array.from({ length: tries }, () =>
    chooseMove(level, temperament, view, history, chance, told.ruleSet),
  );
}

/** The share of those moves that fit. */
export const rateOf = (bot, told, fits, tries = 60) => movesOf(bot, told, tries).filter(fits).length / tries;

export const isBid = ({ type }) => type === 'bid' || type === 'roll';
export const playsSkull = ({ cards }) => cards?.includes('skull');
