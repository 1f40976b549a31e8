import { describe, expect, test } from 'vitest';
import { goldenGun } from '../../../src-main/game/rule-cards/golden-gun';
import { sealedBids } from '../../../src-main/game/rule-cards/sealed-bids';
import { recapOf } from '../../../src-main/party/story/recap';
import { FIGURES, toldGame } from './games';

const recap = (setup, story) => recapOf(FIGURES, toldGame(setup, story));
const titled = (items, title) => items.find((item) => item.title === title);

const ON_MATCH_POINT = { points: [1, 1, 1] };
const ANA_WINS = 'Ana play rose, Bo play rose, Chidi play rose, Ana bid 1, Bo pass, Chidi pass, Ana flip Ana';

describe('the boldest bluff', () => {
  const BO_BLUFFS = 'Ana play rose, Bo play skull, Chidi play rose, Ana bid 1, Bo bid 2, Chidi pass';

  test('names who took the bait', () => {
    const { moments, awards } = recap(
      ON_MATCH_POINT,
      `${BO_BLUFFS}, Ana bid 3, Ana flip Ana, Ana flip Bo, Bo take, ${ANA_WINS}`,
    );
    expect(moments[0]).toEqual({
      title: 'The boldest bluff',
      text: 'Bo bid 2 over their own Skull. Ana took the bait.',
      seat: 1,
      round: 1,
      cards: ['skull'],
      player: FIGURES[1],
      owner: FIGURES[1],
    });
    expect(titled(awards, 'Poker Face')).toMatchObject({
      seat: 1,
      text: 'Got away with bluffing in 1 round.',
    });
  });

  test('earns no Poker Face when it is called', () => {
    const { moments, awards } = recap(
      ON_MATCH_POINT,
      `${BO_BLUFFS}, Ana pass, Bo flip Bo, Bo discard rose,
       Ana play rose, Bo play rose, Chidi play rose, Bo bid 1, Chidi pass, Ana pass, Bo flip Bo`,
    );
    expect(moments[0].text).toBe('Bo bid 2 over their own Skull, and paid for it.');
    expect(titled(awards, 'Poker Face')).toBeUndefined();
    expect(titled(awards, 'Own Worst Enemy').seat).toBe(1);
  });

  test('is the higher of two', () => {
    const { moments } = recap(
      ON_MATCH_POINT,
      `Ana play skull, Bo play skull, Chidi play rose, Ana play rose, Bo play rose, Chidi play rose,
       Ana bid 2, Bo bid 3, Chidi bid 4, Ana pass, Bo pass,
       Chidi flip Chidi, Chidi flip Chidi, Chidi flip Ana, Chidi flip Bo`,
    );
    expect(moments[0].text).toBe('Bo bid 3 over their own Skull, and got away with it.');
  });

  test('baits nobody who fell to another’s Skull', () => {
    const { moments } = recap(
      ON_MATCH_POINT,
      `Ana play rose, Bo play skull, Chidi play skull, Ana bid 1, Bo bid 2, Chidi pass, Ana bid 3,
       Ana flip Ana, Ana flip Chidi, Chidi take, ${ANA_WINS}`,
    );
    expect(moments[0].text).toBe('Bo bid 2 over their own Skull, and got away with it.');
  });

  test('may be an opening bid', () => {
    const { moments } = recap(
      ON_MATCH_POINT,
      'Ana play skull, Bo play rose, Chidi play rose, Ana bid 1, Bo bid 2, Chidi pass, Ana pass, Bo flip Bo, Bo flip Chidi',
    );
    expect(moments[0].text).toBe('Ana bid 1 over their own Skull, and got away with it.');
  });

  test('is not a bid that the Roses above the Skull cover', () => {
    const { moments } = recap(
      ON_MATCH_POINT,
      `Ana play skull, Bo play rose, Chidi play rose, Ana play rose, Bo play rose, Chidi play rose,
       Ana bid 1, Bo pass, Chidi pass, Ana flip Ana`,
    );
    expect(titled(moments, 'The boldest bluff')).toBeUndefined();
    expect(titled(moments, 'One flip away')).toMatchObject({
      text: 'Ana scored with the card that lay right on their own Skull.',
      cards: ['rose', 'skull'],
    });
  });

  test('is not the lowest bid of an empty hand', () => {
    const { moments } = recap(
      { ...ON_MATCH_POINT, hands: [['skull'], ['rose'], ['rose']] },
      'Ana play skull, Bo play rose, Chidi play rose, Ana bid 1, Bo bid 2, Chidi pass, Ana pass, Bo flip Bo, Bo flip Chidi',
    );
    expect(titled(moments, 'The boldest bluff')).toBeUndefined();
  });

  test('is found among sealed answers', () => {
    const { moments } = recap(
      { ...ON_MATCH_POINT, mode: 'skrull', rules: [sealedBids] },
      `Ana play rose, Bo play rose rose rose, Chidi play skull, Ana bid 2, Chidi bid 3, Bo bid 3,
       Bo flip Bo, Bo flip Bo, Bo flip Bo`,
    );
    expect(moments[0].text).toBe('Chidi bid 3 over their own Skull, and got away with it.');
  });

  test('baits nobody who bid without seeing it', () => {
    const { moments } = recap(
      { ...ON_MATCH_POINT, mode: 'skrull', rules: [sealedBids] },
      `Ana play rose rose, Bo play skull, Chidi play rose rose, Ana bid 2, Bo bid 3, Chidi bid 5,
       Chidi flip Chidi, Chidi flip Chidi, Chidi flip Bo, Bo take,
       Chidi play rose rose, Ana play rose, Bo play rose, Chidi bid 2, Ana pass, Bo pass, Chidi flip Chidi, Chidi flip Chidi`,
    );
    expect(moments[0].text).toBe('Bo bid 3 over their own Skull, and got away with it.');
  });
});

describe('the Skull one flip away', () => {
  const BO_TRAPS = 'Ana play rose, Bo play skull, Chidi play rose';

  test('is one that the last flip could have turned', () => {
    const { moments } = recap(
      ON_MATCH_POINT,
      `${BO_TRAPS}, Ana bid 2, Bo pass, Chidi pass, Ana flip Ana, Ana flip Chidi`,
    );
    expect(moments[0].text).toBe('Ana scored, but that last flip could have been Bo’s Skull.');
  });

  test('is not one on which the same call would also have won', () => {
    const { moments } = recap(
      { ...ON_MATCH_POINT, mode: 'skrull', rules: [goldenGun] },
      `Ana play rose, Bo play skull, Chidi play skull, Ana bid 2, Bo pass, Chidi pass,
       Ana flip Ana, Ana flip Bo golden-gun`,
    );
    expect(moments.map(({ title }) => title)).toEqual(['The winning flip']);
  });

  test('is not one that was out of reach behind the challenger’s own stack', () => {
    const { moments } = recap(ON_MATCH_POINT, `${BO_TRAPS}, Ana bid 1, Bo pass, Chidi pass, Ana flip Ana`);
    expect(moments.map(({ title }) => title)).toEqual(['The winning flip']);
  });
});

test.each([
  ['on the last card', 'Ana bid 2, Bo pass, Chidi pass', 'Ana had 1 of 2 Roses, then hit Bo’s Skull.'],
  ['with two to go', 'Ana bid 3', undefined],
])('a challenge lost %s is told only if it was close', (_when, bids, text) => {
  const { moments } = recap(
    ON_MATCH_POINT,
    `Ana play rose, Bo play skull, Chidi play rose, ${bids}, Ana flip Ana, Ana flip Bo, Bo take, ${ANA_WINS}`,
  );
  expect(titled(moments, 'So close')?.text).toBe(text);
});

test('one round without a Skull is no story', () => {
  const { moments } = recap(
    ON_MATCH_POINT,
    `Ana play skull, Bo play rose, Chidi play rose, Ana bid 3, Ana flip Ana, Ana discard skull, ${ANA_WINS}`,
  );
  expect(titled(moments, 'The empty threat')).toBeUndefined();
});

test('it tells who played on without a Skull', () => {
  const { moments, rounds } = recap(
    {},
    `Ana play skull, Bo play rose, Chidi play rose, Ana bid 3, Ana flip Ana, Ana discard skull, ${ANA_WINS}, ${ANA_WINS}`,
  );
  expect(rounds).toBe(3);
  expect(titled(moments, 'The empty threat').text).toBe(
    'Ana lost their Skull, and played 2 more rounds without one.',
  );
});

test('the dullest game still has a moment and an award', () => {
  expect(recap(ON_MATCH_POINT, ANA_WINS)).toEqual({
    rounds: 1,
    moments: [
      {
        title: 'The winning flip',
        text: 'Ana found 1 Rose to take the game.',
        seat: 0,
        round: 1,
        cards: ['rose'],
        player: FIGURES[0],
        owner: FIGURES[0],
      },
    ],
    awards: [{ title: 'Thrill Seeker', text: 'Took on 1 challenge.', seat: 0, player: FIGURES[0] }],
  });
});
