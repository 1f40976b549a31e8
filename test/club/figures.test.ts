import { describe, expect, test } from 'vitest';
import { FIRST_RATING } from '../../src-shared/club';
import { english } from '../../src-shared/language/english';
import { firstMoves, folderOf, storeIn } from '../storage/sample';
import { clubOf, HOUR, NOW, scriptedGame, seated } from './games';

const THREE = ['Ana', 'Bo', 'Cy'];
const byName = async (club, period = 'all') =>
  Object.fromEntries((await club.regulars(period, NOW)).map((regular) => [regular.name, regular]));
const ago = (hours, names = THREE) => scriptedGame(names, { at: NOW - hours * HOUR });
const changeAt = (move, players) => (game) => Object.assign(game.moves.at(move), { players });

test('one game gives each player their own deeds', async () => {
  const { Ana, Bo, Cy } = await byName((await clubOf([THREE])).club);
  expect(Ana).toEqual({
    name: 'Ana',
    games: 1,
    wins: 1,
    streak: 1,
    bestStreak: 1,
    bids: 3,
    bluffs: 1,
    bluffRate: 1 / 3,
    bluffSuccess: 1,
    nemesis: null,
    nemesisHits: 0,
    rating: Ana.rating,
    ratings: [{ at: NOW - HOUR, rating: Ana.rating }],
  });
  expect(Bo).toMatchObject({
    wins: 0,
    streak: 0,
    bids: 1,
    bluffRate: 0,
    bluffSuccess: null,
    nemesis: 'Ana',
    nemesisHits: 1,
  });
  expect(Cy).toMatchObject({ games: 1, bids: 0, bluffRate: null, nemesis: null });
  expect(Ana.rating).toBeGreaterThan(FIRST_RATING);
  expect(Bo.rating).toBeLessThan(FIRST_RATING);
});

test('a name is one regular however it is typed, and a loss ends a streak', async () => {
  const { club } = await clubOf([THREE, ['ana', 'Bo', 'Cy'], ['Bo', 'Ａ ＮＡ', 'Cy'], THREE]);
  const regulars = await club.regulars('all', NOW);
  expect(regulars.map(({ name, games, wins }) => [name, games, wins])).toEqual([
    ['Ana', 4, 3],
    ['Bo', 4, 1],
    ['Cy', 4, 0],
  ]);
  expect(await club.recordOf('ANA')).toEqual(regulars[0]);
  expect(regulars[0]).toMatchObject({ streak: 1, bestStreak: 2, nemesis: 'Bo' });
  expect(await club.recordOf('Nobody')).toBeNull();
});

test('a win at a larger table is worth more, and equal players break even', async () => {
  const six = ['Dee', 'Eli', 'Fay', 'Gus', 'Hal', 'Ivy'];
  const { Ana, Bo, Dee, Eli } = await byName((await clubOf([THREE, six])).club);
  expect(Ana.rating + 2 * Bo.rating).toBeCloseTo(3 * FIRST_RATING, -1);
  expect(Dee.rating + 5 * Eli.rating).toBeCloseTo(6 * FIRST_RATING, -1);
  expect(Dee.rating).toBeGreaterThan(Ana.rating);
});

test('the hall of fame lists the most wins first, and then the best rating', async () => {
  const six = ['Dee', 'Eli', 'Fay', 'Gus', 'Hal', 'Ivy'];
  const losses = Array(6).fill(['Zed', 'Bo', 'Cy']);
  const { club } = await clubOf([THREE, six, ['Bo', 'Cy', 'Kit'], ['Bo', 'Cy', 'Kit'], ...losses]);
  const [zed, bo, dee, ana] = await club.regulars('all', NOW);
  expect([zed, bo, dee, ana].map(({ name, wins }) => [name, wins])).toEqual([
    ['Zed', 6],
    ['Bo', 2],
    ['Dee', 1],
    ['Ana', 1],
  ]);
  expect(bo.rating).toBeLessThan(dee.rating);
});

test('a nemesis is the rival hit most, and of two hit as often, the one hit last', async () => {
  const nemesisAfter = async (...owners) => {
    const { club } = await clubOf(owners.map((owner) => [owner, 'Bo', 'Cy']));
    const { nemesis, nemesisHits } = await club.recordOf('Bo');
    return [nemesis, nemesisHits];
  };
  expect(await nemesisAfter('Ana', 'Ana', 'Dee')).toEqual(['Ana', 2]);
  expect(await nemesisAfter('Ana', 'Dee')).toEqual(['Dee', 1]);
});

test('a party that runs into a new month keeps its evening in that month', async () => {
  const newYear = new Date(2027, 0, 1).getTime();
  const { club } = await clubOf(
    [-30, -2].map((hours) => scriptedGame(THREE, { at: newYear + hours * HOUR })),
  );
  const gamesAt = async (hours) => (await club.regulars('month', newYear + hours * HOUR))[0]?.games;
  expect([await gamesAt(-1), await gamesAt(1), await gamesAt(20)]).toEqual([2, 1, undefined]);
});

test('a period has only its own games, and ratings over many games are thinned', async () => {
  const old = Array.from({ length: 22 }, (_, game) => ago(24 * 60 - game, ['Ana', 'Bo', 'Dee']));
  const { club } = await clubOf([...old, ago(24 * 7), ago(13), ago(11)]);
  const [tonight, month, all] = await Promise.all(
    ['tonight', 'month', 'all'].map((period) => byName(club, period)),
  );
  expect([tonight, month, all].map(({ Ana, Dee }) => [Ana.games, Ana.ratings.length, Dee?.games])).toEqual([
    [1, 1, undefined],
    [3, 3, undefined],
    [25, 20, 22],
  ]);
  expect(all.Ana.ratings[0].at).toBe(old[0].startedAt);
  expect(all.Ana.ratings.at(-1)).toEqual({ at: NOW - 11 * HOUR, rating: tonight.Ana.rating });
});

test('a streak that began before a period counts whole in it', async () => {
  const { club } = await clubOf([ago(40), ago(39), ago(2)]);
  expect((await byName(club, 'tonight')).Ana).toMatchObject({ wins: 1, streak: 3, bestStreak: 3 });

  const ended = await clubOf([ago(40), ago(39), ago(2, ['Bo', 'Ana', 'Cy'])]);
  expect((await byName(ended.club, 'tonight')).Ana).toMatchObject({ wins: 0, streak: 0, bestStreak: 0 });
});

test('neither an abandoned game nor the one on the table counts, even once it is won', async () => {
  const game = scriptedGame(THREE);
  const store = storeIn(
    folderOf([
      { ...firstMoves(game, 12), id: 'a' },
      { ...game, id: 'b' },
    ]),
  );
  await store.archiveGames('b');
  expect(await store.club.regulars('all', NOW)).toEqual([]);
  void store.archiveGames(null);
  expect(await store.club.recordOf('Ana')).toMatchObject({ games: 1 });
});

describe('who is credited', () => {
  const [ana, bo, cy] = seated(THREE);
  const bot = { id: 'bot', name: 'Marrow', emblem: 'moon', bot: true };
  const released = ({ name, emblem }) => ({ name, emblem });
  const after = async (players, edit) => byName((await clubOf([scriptedGame(players, { edit })])).club);

  test('bots are kept apart, and a person may have the name of one', async () => {
    const regulars = await after([bot, { ...bo, name: 'Juniper' }, cy]);
    expect(Object.keys(regulars).sort()).toEqual(['Cy', 'Juniper']);
    expect(regulars.Juniper).toMatchObject({ wins: 0, nemesis: null });
    expect(regulars.Juniper.rating).toBeLessThan(FIRST_RATING);
  });

  test('bots count towards the size of a table', async () => {
    const bots = ['Posy', 'Thorn', 'Tibia'].map((name) => ({ ...bot, id: name, name }));
    const [small, large] = [await after(THREE), await after([ana, bo, cy, ...bots])];
    expect(large.Ana.rating).toBeGreaterThan(small.Ana.rating);
  });

  test('someone who comes back to another seat under a new name is one person', async () => {
    const regulars = await after(THREE, changeAt(-1, [bot, bo, { ...ana, name: 'Anabel' }]));
    expect(Object.keys(regulars).sort()).toEqual(['Anabel', 'Bo', 'Cy']);
    expect(regulars.Anabel).toMatchObject({ games: 1, wins: 0, bluffs: 1 });
  });

  test('someone who leaves keeps their bluff, and a latecomer gets only what follows', async () => {
    const { Ana, Dee, Bo } = await after(THREE, changeAt(-1, [{ ...ana, id: 'late', name: 'Dee' }, bo, cy]));
    expect(Ana).toMatchObject({ games: 1, wins: 0, bluffs: 1, bids: 3 });
    expect(Dee).toMatchObject({ games: 1, wins: 1, bluffs: 0, bids: 0 });
    expect(Bo.nemesis).toBe('Ana');
  });

  test.each(['stand-in', 'timer'])('a move by the %s is nobody’s', async (by) => {
    const { Ana, Bo } = await after(THREE, ({ moves }) => {
      for (const made of moves) if (made.seat === 0) made.by = by;
    });
    expect(Ana).toMatchObject({ games: 1, bids: 0, bluffs: 0 });
    expect(Bo.nemesis).toBeNull();
  });

  test.each([
    ['with ids', (occupant) => occupant],
    ['in format 1', released],
  ])('a rename in mid-game is one person under the last name, %s', async (_name, stored) => {
    const regulars = await after(
      [ana, bo, cy].map(stored),
      changeAt(-1, [{ ...ana, name: 'Anabel' }, bo, cy].map(stored)),
    );
    expect(Object.keys(regulars).sort()).toEqual(['Anabel', 'Bo', 'Cy']);
    expect(regulars.Anabel).toMatchObject({ games: 1, wins: 1, bluffs: 1 });
  });

  test('in format 1 a new name under a new emblem is another person', async () => {
    const dee = { name: 'Dee', emblem: 'leaf' };
    const { Ana, Dee } = await after([ana, bo, cy].map(released), changeAt(-1, [dee, bo, cy].map(released)));
    expect([Ana.wins, Ana.bluffs, Dee.wins, Dee.bluffs]).toEqual([0, 1, 1, 0]);
  });

  test('in format 1 a bot is known by its name, and its win is not the leaver’s', async () => {
    const regulars = await after([ana, bo, cy].map(released), changeAt(-1, [bot, bo, cy].map(released)));
    expect(Object.keys(regulars).sort()).toEqual(THREE);
    expect(regulars.Ana).toMatchObject({ games: 1, wins: 0, bluffs: 1 });
  });
});

test('a greeting is one true fact', async () => {
  const greetings = async (games) => {
    const { club } = await clubOf(games);
    expect(club.greetingFor('Nobody')).toBeNull();
    return ['ana', 'Bo', 'Cy'].map((name) => english(club.greetingFor(name)));
  };
  expect(await greetings([THREE])).toEqual([
    'Ana has 1 win from 1 game here.',
    'Bo has played 1 game here.',
    'Cy has played 1 game here.',
  ]);
  expect(await greetings([THREE, THREE])).toEqual([
    'Ana is on a streak of 2 wins.',
    'Bo has hit Ana’s Skull 2 times.',
    'Cy has played 2 games here.',
  ]);
  const lost = ['Cy', 'Bo', 'Ana'];
  expect((await greetings([THREE, THREE, lost, lost]))[0]).toBe('Ana once won 2 games in a row.');
  expect((await greetings([THREE, THREE, THREE, lost, lost]))[0]).toBe('Ana has got away with 3 bluffs.');
});
