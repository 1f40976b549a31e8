/** The entry of the script that is fetched on demand. */
import type { JSX } from 'preact';
import type { PlainSheet, Sheet } from '../shell/sheet-stack';
import { Ask } from './ask';
import { Deck } from './deck';
import { History } from './history';
import { HostTools } from './host-tools';
import { Menu } from './menu';
import { Moment } from './moment';
import { MyName } from './my-name';
import { Network } from './network';
import { People } from './people';
import { Person, Rename } from './person';
import { Reclaim } from './reclaim';
import { MyRecord } from './record';
import { Replays } from './replays';
import { Rules } from './rules';
import { Scores } from './scores';
import { Setup } from './setup';
import { Tv } from './tv';

export { ReelControls } from './reel-controls';

const SHEETS: Record<PlainSheet, () => JSX.Element> = {
  menu: Menu,
  rules: Rules,
  history: History,
  record: MyRecord,
  name: MyName,
  scores: Scores,
  reclaim: Reclaim,
  host: HostTools,
  setup: Setup,
  deck: Deck,
  people: People,
  tv: Tv,
  network: Network,
  replays: Replays,
};

export function SheetContent({ sheet }: { sheet: Sheet }): JSX.Element {
  if (typeof sheet === 'string') {
    const Content = SHEETS[sheet];
    return <Content />;
  }
  if ('moment' in sheet) return <Moment index={sheet.moment} />;
  if ('ask' in sheet) return <Ask {...sheet.ask} />;
  return 'rename' in sheet ? <Rename id={sheet.rename} /> : <Person id={sheet.person} />;
}
