/** The entry of the script that is fetched on demand. */
import type { JSX } from 'preact';
import type { GuestSheet, PlainSheet } from '../shell/sheet-stack';
import { Ask } from './ask';
import { History } from './history';
import { Menu } from './menu';
import { Moment } from './moment';
import { MyName } from './my-name';
import { Reclaim } from './reclaim';
import { MyRecord } from './record';
import { Rules } from './rules';
import { Scores } from './scores';

const SHEETS: Record<PlainSheet, () => JSX.Element> = {
  menu: Menu,
  rules: Rules,
  history: History,
  record: MyRecord,
  name: MyName,
  scores: Scores,
  reclaim: Reclaim,
};

export function SheetContent({ sheet }: { sheet: GuestSheet }): JSX.Element {
  if (typeof sheet === 'string') {
    const Content = SHEETS[sheet];
    return <Content />;
  }
  if ('moment' in sheet) return <Moment index={sheet.moment} />;
  return <Ask {...sheet.ask} />;
}
