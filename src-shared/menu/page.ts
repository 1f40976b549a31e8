/** What a page of the host's menu is made of. The TV and the phone each have one way to draw each kind. */
import type { ClientState } from '../client/state';
import type { Card, RuleId, RuleText } from '../game';
import type { Words } from '../language/message';
import type { Emblem, PartyView, Settings } from '../party';
import type { Command } from '../protocol';
import type { IconName } from './icons';
import type { Place } from './places';

/** All that a page is described from. */
export interface MenuFacts extends ClientState {
  party: PartyView;
  shownOn: 'tv' | 'phone';
}

export type Action =
  /** Sends each in turn until one is refused. `after` waits for all to be accepted. */
  | { send: Command[]; after?: 'back' | 'close' }
  | { open: Place }
  /** Takes the place of the page, so Back skips it. */
  | { turn: Place }
  | 'full-screen';

export interface Control {
  /** Keeps a control's identity, and so the keyboard's place, in a list that changes order. */
  key?: string;
  label: Words;
  /** For screen readers, where the label alone says too little. */
  fullLabel?: Words;
  /** Several are separate facts. */
  detail?: Words | Words[];
  icon?: IconName;
  emblem?: Emblem;
  rule?: RuleText;
  cards?: readonly Card[];
  tone?: 'main' | 'danger';
  /** Makes it one of a set, or a switch. */
  chosen?: boolean;
  off?: boolean;
  /** Lit when the page opens on the TV. */
  first?: boolean;
  action: Action;
}

export interface Row extends Control {
  /** Shown as icons beside it. */
  extras?: Control[];
}

export interface Field {
  label: Words;
  initial: string;
  secret?: boolean;
}

export interface Tip {
  lead: Words;
  text: Words;
}

export type Standing = 'deck' | 'pinned' | 'out';

export interface DeckCard {
  rule: RuleText;
  standing: Standing;
  choices: Record<Standing, Control>;
}

export type Item =
  | { kind: 'note'; text: Words }
  | { kind: 'button'; control: Control }
  | { kind: 'switch'; control: Control }
  /** Short labels side by side. */
  | { kind: 'choice'; label: Words; options: Control[] }
  /** A few options that each need a line. */
  | { kind: 'explained'; label: Words; options: Control[] }
  | { kind: 'tiles'; controls: Control[] }
  /** Of any length: the TV turns its pages, and the phone scrolls. `vacant` counts open seats. */
  | { kind: 'list'; rows: Row[]; empty?: Words; vacant?: number }
  | { kind: 'slider'; label: Words; fullLabel: Words; value: number; action(value: number): Action }
  /** The first field must be filled in. */
  | { kind: 'form'; fields: Field[]; submit: Words; action(values: string[]): Action }
  | { kind: 'deck'; presets: Control[]; cards: DeckCard[] }
  | { kind: 'tips'; tips: Tip[] }
  /** Writing and filing house cards takes a keyboard and files, so only the phone has these. */
  | { kind: 'card-editor'; id?: RuleId }
  | { kind: 'card-files' };

export type ItemOf<Kind extends Item['kind']> = Extract<Item, { kind: Kind }>;

export interface Group {
  title?: Words;
  cards?: readonly Card[];
  items: Item[];
}

export interface Page {
  title: Words;
  emblem?: Emblem;
  note?: Words | Words[];
  groups: Group[];
  /** Beside the title on the TV, and last on the phone. */
  tools?: Control[];
  /** Makes the page a question, which this answers. The other answer is to go back. */
  confirm?: Control;
}

/** Leaves out what does not apply. */
export const present = <Thing>(...things: (Thing | false | null | undefined)[]): Thing[] =>
  things.filter((thing): thing is Thing => Boolean(thing));

export const send = (command: Command, after?: 'back' | 'close'): Action => ({ send: [command], after });

export const configure = (settings: Partial<Settings>, after?: 'back'): Action =>
  send({ type: 'configure', settings }, after);
