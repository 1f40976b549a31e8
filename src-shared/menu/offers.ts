/** What the host is offered between games, without opening the menu. */
import { type Message, msg, type Words } from '../language/message';
import { FORMATS, formatOf, type PartyView } from '../party';
import { type Control, configure, present } from './page';

export interface Offer {
  text: Words;
  controls: Control[];
}

function seatEveryone(party: PartyView, seats: number): Offer {
  const quick = FORMATS.find((format) => format.id === 'quick' && format !== formatOf(party.settings));
  return {
    text: quick
      ? msg('Not everyone has a seat. With so many, Quick keeps the game short.')
      : msg('Not everyone has a seat.'),
    controls: present<Control>(
      { label: msg('Seat everyone'), tone: quick ? undefined : 'main', action: configure({ seats }) },
      quick && {
        label: msg('Seat all and play Quick'),
        tone: 'main',
        action: configure({ seats, ...quick.settings }),
      },
    ),
  };
}

/** Free seats do not help someone whose phone is asleep, so the host is told when that is all that is wrong. */
function whoSitsOut(party: PartyView): Message | undefined {
  const out = [...party.players, ...party.audience].filter(({ id }) =>
    party.nextGame?.sittingOut.includes(id),
  );
  const first = out.find(({ connected }) => connected) ?? out[0];
  if (!first) return undefined;
  const values = { name: first.name, others: out.length - 1 };
  return first.connected
    ? msg(
        '{others, plural, =0 {{name} sits out the next game.} one {{name} and # other sit out the next game.} other {{name} and # others sit out the next game.}}',
        values,
      )
    : msg(
        '{others, plural, =0 {{name} is offline, and sits out the next game.} one {{name} and # other are offline, and sit out the next game.} other {{name} and # others are offline, and sit out the next game.}}',
        values,
      );
}

/** The most pressing first. */
export function offersFor(party: PartyView): Offer[] {
  if (party.stage === 'game') return [];
  const sittingOut = whoSitsOut(party);
  const choice = FORMATS.find(({ id }) => id === 'choice' && id === party.suggestFormat);
  const change: Control = { label: msg('Who plays next'), action: { open: { page: 'next-game' } } };
  return present<Offer>(
    party.stage === 'lobby' && party.seatEveryone !== null && seatEveryone(party, party.seatEveryone),
    sittingOut && {
      text: sittingOut,
      controls: present<Control>(
        party.seatEveryone !== null && {
          label: msg('Seat everyone'),
          action: configure({ seats: party.seatEveryone }),
        },
        change,
      ),
    },
    choice && {
      text: msg('Next time, let the players pick the rules.'),
      controls: [{ label: msg('Try Table’s choice'), action: configure(choice.settings) }],
    },
  );
}
