/** Where `hard`'s weights are kept. Bots may not touch the disk, where every hand is saved, except through this. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type { Mode } from '../src-shared/game';

/** They are files, since text in the code would take a third more room. The build copies them beside it. */
export const WEIGHTS_FOLDER = new URL('./bots/hard/weights/', import.meta.url);
export const SPECIALISTS_FOLDER = new URL('specialists/', WEIGHTS_FOLDER);

export const generalFileOf = (mode: Mode): URL => new URL(`${mode}.bin`, WEIGHTS_FOLDER);

export const storedGeneral = (mode: Mode): Buffer => readFileSync(generalFileOf(mode));

export const fileNameOf = (speciality: string): string =>
  `${createHash('sha256').update(speciality).digest('hex').slice(0, 12)}.bin`;

export function storedSpecialist(speciality: string): Buffer | undefined {
  const name = fileNameOf(speciality);
  const isStored = readdirSync(SPECIALISTS_FOLDER).includes(name);
  return isStored ? readFileSync(new URL(name, SPECIALISTS_FOLDER)) : undefined;
}
