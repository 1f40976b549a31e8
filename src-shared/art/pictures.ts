/** The rule cards' drawings. A screen fetches only those that it shows. */
import type { RuleId } from '../game';
import defaultPicture from './rules/default.svg?url';

const PICTURES = import.meta.glob<string>('./{rules,house}/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});

/** Takes a card's id, or the `picture` of a house card. */
export function rulePicture(id: RuleId): string {
  return PICTURES[`./rules/${id}.svg`] ?? PICTURES[`./house/${id}.svg`] ?? defaultPicture;
}
