/** Commands that ask something of the store or the network, and leave the party as it is. */
import { msg } from '../../../src-shared/language/message';
import type { ErrandType } from '../commands/handlers';
import { type CommandOf, NOT_HOST, type Refusal, refuse } from '../commands/outcome';
import { isHosting, type PartyState, stageOf } from '../model/state';
import type { PartyOptions } from '../ports';
import { type Socket, send } from './broadcast';

type Errand<Type extends ErrandType> = (
  command: CommandOf<Type>,
  from: Socket,
  state: PartyState,
  options: PartyOptions,
) => Refusal | undefined;

export const ERRANDS: { [Type in ErrandType]: Errand<Type> } = {
  'list-games'(_, from, state, { store }) {
    if (!isHosting(state, from)) return NOT_HOST;
    const running = stageOf(state) === 'game' ? state.game?.journal.id : null;
    send(from, {
      type: 'games',
      games: store.listFinishedGames().filter(({ id }) => id !== running),
      more: false,
    });
    return undefined;
  },
  'pick-address'({ address }, from, state, options) {
    if (!isHosting(state, from)) return NOT_HOST;
    return options.pickAddress(address)
      ? undefined
      : refuse(msg('This computer does not have that address.'));
  },
  'set-locale'({ locale }, from, _, { sayIn }) {
    from.say = sayIn?.(locale) ?? from.say;
    from.sent = {};
    return undefined;
  },
};
