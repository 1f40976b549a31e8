/** What a release said on the wire, every later build must still say. */
import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from 'vitest';
import { startHost } from '../../src-main/server/host';
import { playEvening } from './evening';

const FOLDER = new URL('../fixtures/wire/', import.meta.url);

const kindOf = (value) => (value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value);

/** Every value of the messages, by a path such as `tv frame.events[](flipped).card`. */
function valuesByPath(lines) {
  const found = new Map();
  function visit(value, at) {
    const tag = value?.type ?? value?.kind;
    const path = tag ? `${at}(${tag})` : at;
    if (!found.has(path)) found.set(path, []);
    found.get(path).push(value);
    if (Array.isArray(value)) for (const item of value) visit(item, `${path}[]`);
    else if (kindOf(value) === 'object') for (const key in value) visit(value[key], `${path}.${key}`);
  }
  // Watchers are served in batches, so which states they see is a matter of timing.
  // One who is served between two games has no prediction of their own.
  const isBatched = (to, { type, predictions }) =>
    to === 'watcher' &&
    (type === 'frame' || type === 'party' || (type === 'predictions' && !predictions.mine));
  for (const { to, message } of lines) if (to && !isBatched(to, message)) visit(message, to);
  return found;
}

const keysOfAll = (values) => {
  const objects = values.filter((value) => kindOf(value) === 'object');
  return Object.keys(objects[0] ?? {}).filter((key) => objects.every((object) => key in object));
};

/** Fields that are gone, that have changed their kind, or that used to be always there. */
function breaks(recorded, now) {
  const sent = valuesByPath(now);
  return [...valuesByPath(recorded)].flatMap(([path, values]) => {
    const later = sent.get(path);
    if (!later) return `${path} is gone`;
    const [was, is] = [values, later].map((all) => [...new Set(all.map(kindOf))].filter((k) => k !== 'null'));
    if (was.length > 0 && String(was.sort()) !== String(is.sort())) return `${path} was ${was}, and is ${is}`;
    const always = keysOfAll(later);
    return keysOfAll(values).flatMap((key) => (always.includes(key) ? [] : `${path}.${key} can be missing`));
  });
}

/** Each kind of command, with whether it was accepted. */
function outcomes(lines) {
  const answerTo = ({ from, message }, index) =>
    lines.find((line, later) => later > index && line.to === from && line.message.id === message.id).message;
  return lines.flatMap((line, index) => {
    if (!line.from || !line.message.id) return [];
    const { type, code = '' } = answerTo(line, index);
    return `${line.from} ${line.message.type} ${line.message.move?.type ?? ''}: ${type} ${code}`;
  });
}

let now = [];
beforeAll(async () => {
  now = await playEvening(startHost);
});

describe.each(readdirSync(FOLDER))('the evening in %s', (name) => {
  const recorded = String(gunzipSync(readFileSync(new URL(name, FOLDER))))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

  test('has the same commands accepted and refused, move for move', () => {
    expect(outcomes(now)).toEqual(outcomes(recorded));
  });

  test('is sent every field that it was', () => {
    expect(breaks(recorded, now)).toEqual([]);
  });

  test('would notice a field that was dropped or changed', () => {
    const changed = (change) => JSON.parse(JSON.stringify(recorded), change);
    const withoutName = changed((key, value) => (key === 'hostName' ? undefined : value));
    const asData = changed((key, value) => (key === 'reason' ? { text: value } : value));
    expect(breaks(recorded, withoutName)).toContain('tv(party).party.hostName is gone');
    expect(breaks(recorded, asData)).toContain('player(refused).reason was string, and is object');
  });
});
