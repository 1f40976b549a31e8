import { msg } from '../../language/message';
import { adviceFor, whyNoAddress } from '../advice';
import { button, note, question } from '../items';
import { type Control, type Group, type Item, type MenuFacts, type Page, present, send } from '../page';

function addresses({ reach: report }: MenuFacts): Group {
  const reach = report?.reach;
  const rows = (reach?.addresses ?? []).map(
    ({ address, adapter, likely }): Control => ({
      label: address,
      detail: likely ? adapter : [adapter, msg('Unlikely to work')],
      chosen: address === reach?.address,
      action: send({ type: 'pick-address', address }),
    }),
  );
  const advice = reach?.joinUrl ? msg('Pick the network that the phones are on.') : whyNoAddress(reach);
  return { title: msg('Address in the QR code'), items: [note(advice), { kind: 'list', rows }] };
}

function wifi({ reach }: MenuFacts): Group {
  const name = reach?.wifiName ?? null;
  const form: Item = {
    kind: 'form',
    fields: [
      { label: msg('Wi-Fi name'), initial: name ?? '' },
      { label: msg('Password'), initial: reach?.wifi?.password ?? '', secret: true },
    ],
    submit: msg('Show it on the TV'),
    action: ([typed = '', password = '']) =>
      send({ type: 'set-wifi', wifi: { name: typed, password } }, 'close'),
  };
  // A phone is never sent the password, so it cannot edit what is there.
  const canEdit = name === null || reach?.wifi;
  const items = present<Item>(
    canEdit
      ? note(msg('Guests scan it to get on your network. An open network needs no password.'))
      : note(msg('The TV shows a QR code for “{name}”.', { name })),
    canEdit && form,
    name !== null &&
      button({ label: msg('Forget'), tone: 'danger', action: { open: { page: 'forget-wifi' } } }),
  );
  return { title: msg('A QR code for the Wi-Fi'), items };
}

export const network = (facts: MenuFacts): Page => ({
  title: msg('Wi-Fi and address'),
  groups: [addresses(facts), wifi(facts)],
  tools: [{ label: msg('Joining help'), icon: 'help', action: { open: { page: 'help' } } }],
});

export function help({ reach }: MenuFacts): Page | null {
  if (!reach) return null;
  const groups = (['no-page', 'no-socket'] as const).map((trouble): Group => {
    const { symptom, tips } = adviceFor({ ...reach.reach, trouble });
    return { title: symptom, items: [{ kind: 'tips', tips }] };
  });
  return { title: msg('Joining help'), groups };
}

export const forgetWifi = ({ reach }: MenuFacts): Page | null =>
  reach?.wifiName
    ? question(
        msg('Forget the Wi-Fi?'),
        msg('Its QR code leaves the TV, and you would have to type it in again.'),
        msg('Forget'),
        send({ type: 'set-wifi', wifi: null }, 'back'),
      )
    : null;
