/** What the TV shows beside the game: other screens, lessons and replays. */
import { MODE_NAMES } from '../../../src-shared/wording/words';
import { lastState } from '../../game/state';
import { beatsOf, playersOf } from '../match';
import type { Reel } from '../reel';
import { type Outcome, refuse } from '../refusal';
import type { Room } from '../room';
import { lessonReel } from '../story/lesson';
import { send } from '../visitors';
import type { Handler } from './handler';

const NO_REEL = refuse('Nothing is playing on the TV.', 'stale');

export const show: Handler<'show'> = (room, { screen }) => {
  if (screen === 'recap' && room.stage !== 'over') return refuse('The recap comes after the win.');
  if (screen !== 'table') room.setReel(null);
  room.screen = screen;
  room.touch();
  return undefined;
};

function project(room: Room, reel: Reel): Outcome {
  if (room.stage === 'game' && !room.record.paused) return refuse('Pause the game first.');
  room.screen = 'table';
  room.setReel(reel);
  room.touch();
  return undefined;
}

/** Until the TV has shown the win, a game is running, whatever its journal says. */
const isRunning = (room: Room, game: string): boolean => room.stage === 'game' && room.record.game === game;

export const teach: Handler<'teach'> = (room, { mode }) => project(room, lessonReel(mode));

export const listGames: Handler<'list-games'> = (room, _, from) => {
  const games = room.options.store.listFinishedGames().filter(({ id }) => !isRunning(room, id));
  send(from, { type: 'games', games, more: false });
  return undefined;
};

export const replay: Handler<'replay'> = (room, command) => {
  if (isRunning(room, command.game))
    return refuse('A game cannot be replayed until it is over.', 'forbidden');
  const { store } = room.options;
  const game = room.record.game === command.game ? room.sitting?.match.game : store.loadGame(command.game);
  room.addNotices(store.takeProblems());
  if (!game) return refuse('That game cannot be found, or cannot be read.');
  const steps = beatsOf(game);
  const { phase, mode } = lastState(steps).table;
  if (phase !== 'over') return refuse('That game was never finished.', 'forbidden');
  return project(room, {
    kind: 'replay',
    title: `Replay: ${MODE_NAMES[mode]}`,
    players: playersOf(game),
    steps,
  });
};

export const steerReel: Handler<'reel'> = (room, { action }) => {
  const { projector } = room;
  if (action === 'close') room.setReel(null);
  else if (!projector) return NO_REEL;
  else if (action === 'play') projector.play();
  else if (action === 'pause') projector.pause();
  else projector.stepBy(action === 'next' ? 1 : -1);
  room.touch();
  return undefined;
};

export const jumpReel: Handler<'reel-to'> = (room, { round }) => {
  if (!room.projector) return NO_REEL;
  if (!room.projector.jumpTo(round)) return refuse('This game has no such round.');
  room.touch();
  return undefined;
};
