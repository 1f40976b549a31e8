import { expect, it } from 'vitest';
import { posesOf } from '../../src-renderer/stage/cues/cue';
import { cuesFor } from '../../src-renderer/stage/cues/cues';
import { settingOf } from '../../src-renderer/stage/cues/setting';
import { around } from '../../src-renderer/stage/layout/geometry';
import { overlap } from './boxes';
import { ALL_RULES, findBeat, frameOf, reelOf, TEN_NAMES } from './games';
import { FULL_HD, modelAt } from './states';

const CHOOSING = { deck: ALL_RULES, ruleEvery: 1, ruleChoice: true, mostRules: 2 };
const MOMENTS = {
  'a chosen card': [CHOOSING, ({ type, chooser }) => type === 'rule' && chooser !== undefined],
  'a card that leaves': [CHOOSING, ({ type }) => type === 'retired'],
  'pinned cards': [{ rules: ALL_RULES.slice(0, 3) }, ({ type }) => type === 'dealt'],
  'a list of pinned cards': [{ rules: ALL_RULES }, ({ type }) => type === 'dealt'],
};

/** Where a prop is once it has arrived. */
const boxOf = ({ look, keys }) => around(posesOf(keys)[1], look.w, look.h);

it.each(Object.entries(MOMENTS))(
  'the heading of %s is clear of it and of every plate',
  (_, [setup, wanted]) => {
    for (let players = 3; players <= 10; players++) {
      const { before, beat } = findBeat({ players, ...setup }, wanted);
      for (const more of [{}, { reel: reelOf(beat, TEN_NAMES.slice(0, players)) }]) {
        const setting = settingOf(modelAt(before), modelAt(beat, frameOf(beat, more)), FULL_HD);
        const props = cuesFor(beat.event, setting).filter(({ look }) => look?.text ?? look?.name);
        const [heading, ...cards] = props.map(boxOf).sort((one, other) => one.y - other.y);
        const others = [...cards, ...setting.layout.seats.map(({ plate }) => plate)];
        expect(cards).not.toEqual([]);
        expect(
          others.filter((box) => overlap(heading, box)),
          `${players} seats`,
        ).toEqual([]);
      }
    }
  },
);
