import { EMBLEM_COLOURS } from '../../../src-shared/art/palette';
import type { Regular, SeatedRegular } from '../../../src-shared/club';
import type { Player } from '../../../src-shared/party';

/** A regular with a seat has its colour. The others get what is left, and a seat's only if nothing else is. */
export function lineColours(
  regulars: readonly Regular[],
  players: readonly Player[],
  seated: readonly SeatedRegular[] = [],
): string[] {
  const atTable = players.map(({ emblem }) => EMBLEM_COLOURS[emblem]);
  const own = regulars.map(({ name }) => {
    const player = seated.find((each) => each.name === name)?.player;
    return atTable[players.findIndex(({ id }) => id === player)];
  });
  const spare = Object.values(EMBLEM_COLOURS)
    .filter((colour) => !own.includes(colour))
    .sort((one, other) => Number(atTable.includes(one)) - Number(atTable.includes(other)));
  return own.flatMap((colour) => colour ?? spare.splice(0, 1));
}
