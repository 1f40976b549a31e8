import { EMBLEM_COLOURS } from '../../../src-shared/art/palette';
import type { Regular } from '../../../src-shared/club';
import type { Player } from '../../../src-shared/party';

/** A regular with a seat has its colour. The others get what is left, and a seat's only if nothing else is. */
export function lineColours(regulars: readonly Regular[], players: readonly Player[]): string[] {
  const seated = players.map(({ emblem }) => EMBLEM_COLOURS[emblem]);
  const own = regulars.map(
    ({ name }) =>
      seated[players.findIndex((player) => !player.bot && player.name.toLowerCase() === name.toLowerCase())],
  );
  const spare = Object.values(EMBLEM_COLOURS)
    .filter((colour) => !own.includes(colour))
    .sort((one, other) => Number(seated.includes(one)) - Number(seated.includes(other)));
  return own.flatMap((colour) => colour ?? spare.splice(0, 1));
}
