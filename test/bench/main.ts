/** `npm run bench [row ...]` prints each figure beside its floor. docs/contributing/performance.md gives the methods. */

import { availableParallelism, cpus, loadavg, release, totalmem, type } from 'node:os';
import { makeTempDir, removeDir } from '../support/program';
import { TABLE_HEAD, tableLine } from './figures';
import { bots } from './rows/bots';
import { fallback } from './rows/fallback';
import { audience, bare, bytes, move, ten } from './rows/moves';
import { engine, memory, start } from './rows/process';
import { scan } from './rows/scan';
import { disk, fame, stalls } from './rows/storage';
import { frames, textures } from './rows/tv';

const ROWS = {
  move,
  ten,
  bare,
  fallback,
  stalls,
  disk,
  fame,
  bytes,
  start,
  memory,
  engine,
  bots,
  audience,
  frames,
  textures,
  scan,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(ROWS, name));
if (unknown) {
  console.error(`There is no row "${unknown}". The rows are ${Object.keys(ROWS).join(', ')}.`);
  process.exit(2);
}

const scratch = makeTempDir();
process.on('exit', () => removeDir(scratch));
const load = loadavg()[0].toFixed(1);

console.log(TABLE_HEAD);
for (const name of asked.length > 0 ? asked : Object.keys(ROWS)) {
  for (const figure of await ROWS[name](scratch)) console.log(tableLine(figure));
}
console.log(
  `\n${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB, ` +
    `${type()} ${release()}, Node ${process.versions.node}. ` +
    `Load average before the run: ${load}. The run took ${Math.round(process.uptime())} s.`,
);
