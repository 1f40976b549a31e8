/** The address of each page of the host's menu. A page is described afresh from it for every change. */
import type { Period } from '../club';
import type { RuleId } from '../game';
import type { MemberId } from '../party';

type Plain =
  | 'home'
  | 'game'
  | 'format'
  | 'starter'
  | 'cards'
  | 'house-cards'
  | 'players'
  | 'audience'
  | 'next-game'
  | 'lessons'
  | 'rounds'
  | 'sound'
  | 'language'
  | 'network'
  | 'help'
  | 'regulars'
  | 'end-game'
  | 'new-evening'
  | 'forget-wifi'
  | 'play-unsaved';

type Addresses = Record<Plain, unknown> &
  Record<'member' | 'remove' | 'hand-over' | 'swap', { id: MemberId }> &
  Record<'regular' | 'merge' | 'forget', { name: string }> & {
    /** `passed` has the last game of each newer page. */
    replays: { passed?: string[] };
    /** With no id, the card is a new one. */
    'house-card': { id?: RuleId };
    'delete-card': { id: RuleId };
    ranking: { period: Period };
    preset: { index: number };
    'wipe-series': { firstTo: number };
    'merge-into': { name: string; into: string };
  };

export type PageName = keyof Addresses;
export type Place<Name extends PageName = PageName> = {
  [Each in Name]: { page: Each } & Addresses[Each];
}[Name];
