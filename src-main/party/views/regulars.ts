import type { Period, Regular } from '../../../src-shared/club';
import { nameKey } from '../../../src-shared/names';
import type { MessageOf } from '../../../src-shared/protocol';
import { type Evening, occupantsOf } from '../model/evening';

/** It says who is at the table, since a page cannot tell when two spellings are one name. */
export function regularsMessage(
  evening: Evening,
  period: Period,
  regulars: Regular[],
): MessageOf<'regulars'> {
  const seated = occupantsOf(evening).flatMap(({ id, name, bot }) => {
    const regular = !bot && regulars.find((each) => nameKey(each.name) === nameKey(name));
    return regular ? { player: id, name: regular.name } : [];
  });
  return { type: 'regulars', period, regulars, seated };
}
