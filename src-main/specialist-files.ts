/** Where `hard`'s specialists are kept. Bots may not touch the disk, where every hand is saved, except through this. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

/** A file for each, since text would take a third more room. The build copies them beside this code. */
export const SPECIALISTS_FOLDER = new URL('./bots/hard/weights/specialists/', import.meta.url);

export const fileNameOf = (speciality: string): string =>
  `${createHash('sha256').update(speciality).digest('hex').slice(0, 12)}.bin`;

export function storedSpecialist(speciality: string): Buffer | undefined {
  const name = fileNameOf(speciality);
  const isStored = readdirSync(SPECIALISTS_FOLDER).includes(name);
  return isStored ? readFileSync(new URL(name, SPECIALISTS_FOLDER)) : undefined;
}
