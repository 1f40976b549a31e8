import { type Message, msg, type Words } from '../language/message';

const NAMES = new Map<string, Message>([
  ['bold', msg('bold')],
  ['sly', msg('sly')],
  ['careful', msg('careful')],
  ['spiteful', msg('spiteful')],
  ['earnest', msg('earnest')],
  ['reckless', msg('reckless')],
  ['patient', msg('patient')],
  ['steady', msg('steady')],
  ['cheeky', msg('cheeky')],
  ['fierce', msg('fierce')],
]);

/** One word for a bot's way of playing. */
export const temperamentName = (temperament: string): Words => NAMES.get(temperament) ?? temperament;
