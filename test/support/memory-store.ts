import { beatsOf, playersOf } from '../../src-main/party/model/journal';

const copy = (value) => (value === undefined ? null : JSON.parse(JSON.stringify(value)));

/** A Store that keeps JSON copies. Set `failure` to an error code, and every write throws it. */
export function memoryStore() {
  const files = { party: undefined, settings: {}, cards: undefined, games: new Map() };
  const store = {
    files,
    failure: null,
    problems: [],
    takeProblems: () => store.problems.splice(0),
    loadParty: () => copy(files.party),
    loadSettings: () => copy(files.settings),
    loadGame: (id) => copy(files.games.get(id)),
    houseCards: {
      load: () => copy(files.cards),
      save: (cards) => write(() => Object.assign(files, { cards: copy(cards) })),
    },
    saveParty: (party) => write(() => Object.assign(files, { party: copy(party) })),
    saveSettings: (settings) => write(() => Object.assign(files, { settings: copy(settings) })),
    saveGame: (game) => write(() => files.games.set(game.id, copy(game))),
    appendMove: (id, move) => write(() => files.games.get(id).moves.push(copy(move))),
    listFinishedGames: () =>
      [...files.games.values()].reverse().flatMap((game) => {
        const { mode, winner, round } = beatsOf(game).at(-1).after.table;
        const { id, startedAt } = game;
        return winner === null
          ? []
          : [{ id, startedAt, mode, winner, players: playersOf(game), rounds: round }];
      }),
  };
  function write(action) {
    if (store.failure) throw Object.assign(new Error('The write failed.'), { code: store.failure });
    action();
  }
  return store;
}
