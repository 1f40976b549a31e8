/** Records a release's wire: `npx tsx test/wire/record.ts CHECKOUT NAME`, with that checkout built. */
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { playEvening } from './evening';

const [checkout, name] = process.argv.slice(2);
const { startHost } = await import(pathToFileURL(resolve(checkout, 'src-main/server/host.ts')).href);
const lines = (await playEvening(startHost)).map((line) => `${JSON.stringify(line)}\n`);
writeFileSync(`test/fixtures/wire/${name}.jsonl.gz`, gzipSync(lines.join('')));
