/** A seat's chance of winning the game, roughly, now and after each way that a challenge can end. */

import { leastUseful } from '../../../src-main/bots/chores';
import { sumOf } from '../../../src-main/bots/policy';
import { ownedCards } from '../../../src-main/game/decision';
import { dialsFor } from '../../../src-main/game/dials';
import { type Card, POINTS_TO_WIN, type Seat, type SeatView } from '../../../src-shared/game';
import { cardsOf, itemAt, placeOf } from '../../../src-shared/table';
import { type Profile, traitOf } from './reading';
import { HEEDLESS } from './styles';
import type { Tuning } from './tuning';

export interface Standing {
  now: number;
  afterScore(seat: Seat, points: number): number;
  afterLoss(seat: Seat, onOwnStack: boolean): number;
}

/** With no Rose, only outlasting everyone can win. */
const WITHOUT_ROSES = 0.3;

export function standingOf(view: SeatView, profiles: readonly Profile[], tuning: Tuning): Standing {
  const { table, seat: me } = view;
  const skills = profiles.map((profile, seat) =>
    seat === me ? 1 : 1 - tuning.heedless * traitOf(profile, HEEDLESS),
  );
  const strength = (seat: Seat, owned: number, skullChance: number): number =>
    itemAt(skills, seat) *
    tuning.point ** placeOf(table, seat).points *
    owned ** tuning.cards *
    (1 + (tuning.skull - 1) * skullChance);
  const ownStrength = (cards: readonly Card[]): number =>
    strength(me, cards.length, Number(cards.includes('skull'))) *
    (cards.includes('rose') ? 1 : WITHOUT_ROSES);

  const mine = cardsOf(ownedCards(view));
  const skullChances = profiles.map(({ guesses }) =>
    sumOf(guesses, ({ owned, weight }) => (owned.skull ? weight : 0)),
  );
  const strengths = table.seats.map(({ owned }, seat) =>
    seat === me ? ownStrength(mine) : strength(seat, owned, itemAt(skullChances, seat)),
  );
  const total = sumOf(strengths, (each) => each);
  const shareWith = (seat: Seat, changed: number): number =>
    (seat === me ? changed : itemAt(strengths, me)) / (total - itemAt(strengths, seat) + changed);

  function afterLoss(seat: Seat, onOwnStack: boolean): number {
    const { owned } = placeOf(table, seat);
    const cost = onOwnStack ? Math.min(owned, dialsFor(table, seat).ownLossCost) : Math.min(owned, 1);
    if (seat !== me) {
      const keepsSkull = onOwnStack || owned === 0 ? 1 : 1 - 1 / owned;
      return shareWith(seat, strength(seat, owned - cost, itemAt(skullChances, seat) * keepsSkull));
    }
    if (!onOwnStack)
      return sumOf([...mine.keys()], (index) => shareWith(me, ownStrength(mine.toSpliced(index, 1)))) / owned;
    const kept = [...mine];
    for (let lost = 0; lost < cost; lost++) kept.splice(kept.indexOf(leastUseful(kept)), 1);
    return shareWith(me, ownStrength(kept));
  }

  const losses = table.seats.map((_, seat) => ({
    own: afterLoss(seat, true),
    other: afterLoss(seat, false),
  }));
  return {
    now: itemAt(strengths, me) / total,
    afterScore: (seat, points) =>
      placeOf(table, seat).points + points >= POINTS_TO_WIN
        ? Number(seat === me)
        : shareWith(seat, itemAt(strengths, seat) * tuning.point ** points),
    afterLoss: (seat, onOwnStack) => itemAt(losses, seat)[onOwnStack ? 'own' : 'other'],
  };
}
