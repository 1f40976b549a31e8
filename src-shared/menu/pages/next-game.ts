/** Who "Play again" would seat, and changing it. */
import { msg } from '../../language/message';
import type { MemberId, PartyView } from '../../party';
import { type Action, type MenuFacts, type Page, type Row, send } from '../page';
import type { Place } from '../places';
import { memberOf, memberRow } from './people';

const rowsOf = (party: PartyView, ids: MemberId[], actionFor: (id: MemberId) => Action): Row[] =>
  ids.flatMap((id) => {
    const member = memberOf(party, id);
    return member ? [{ ...memberRow(member, party), action: actionFor(id) }] : [];
  });

export function nextGame({ party }: MenuFacts): Page | null {
  if (!party.nextGame) return null;
  const { playing, sittingOut } = party.nextGame;
  const rows = (ids: MemberId[]): Row[] =>
    rowsOf(party, ids, (id) => ({ open: { page: 'swap', id } })).map((row) => ({
      ...row,
      off: sittingOut.length === 0,
    }));
  return {
    title: msg('Who plays next'),
    note: sittingOut.length > 0 ? msg('Pick someone to swap.') : undefined,
    groups: [
      { title: msg('Playing'), items: [{ kind: 'list', rows: rows(playing) }] },
      {
        title: msg('Sitting out'),
        items: [{ kind: 'list', rows: rows(sittingOut), empty: msg('Everyone who wants a seat has one.') }],
      },
    ],
  };
}

export function swap({ party }: MenuFacts, { id }: Place<'swap'>): Page | null {
  const name = memberOf(party, id)?.name;
  if (!party.nextGame || name === undefined) return null;
  const { playing, sittingOut } = party.nextGame;
  const comesIn = sittingOut.includes(id);
  if (!comesIn && !(playing.includes(id) && sittingOut.length > 0)) return null;
  const rows = rowsOf(party, comesIn ? playing : sittingOut, (other) =>
    send(comesIn ? { type: 'swap', in: id, out: other } : { type: 'swap', in: other, out: id }, 'back'),
  );
  return {
    title: msg('Swap'),
    note: comesIn
      ? msg('Whose seat does {name} take?', { name })
      : msg('Who plays in place of {name}?', { name }),
    groups: [{ items: [{ kind: 'list', rows }] }],
  };
}
