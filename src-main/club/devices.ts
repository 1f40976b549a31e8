/** The name that each phone last joined under, so that it can be offered again. */
import * as z from 'zod/mini';
import { nameKey } from '../../src-shared/names';

export const deviceNamesSchema = z.object({
  /** Longest unused first. */
  devices: z.array(z.object({ device: z.string(), name: z.string() })),
});

export type DeviceNames = z.infer<typeof deviceNamesSchema>;

export interface DeviceFile {
  load(): DeviceNames | null;
  save(names: DeviceNames): void;
}

export const MOST_DEVICES = 1000;
/** A crowd's joins share one write. */
const SAVE_AFTER_MS = 1000;

export interface Devices {
  lastNameOn(device: string): string | null;
  noteName(device: string, name: string): void;
  /** Saves at once. A null `to` forgets those devices. */
  replaceName(name: string, to: string | null): void;
  /** Saves whatever is waiting. */
  flush(): void;
}

export function openDevices(file: DeviceFile): Devices {
  let loaded: Map<string, string> | undefined;
  let timer: NodeJS.Timeout | undefined;
  const names = (): Map<string, string> =>
    (loaded ??= new Map(file.load()?.devices.map(({ device, name }) => [device, name])));

  function save(): void {
    clearTimeout(timer);
    timer = undefined;
    try {
      file.save({ devices: [...names()].slice(-MOST_DEVICES).map(([device, name]) => ({ device, name })) });
    } catch {
      // Only a convenience is lost, and the party's own saves report a failing disk.
    }
  }

  return {
    lastNameOn: (device) => names().get(device) ?? null,
    noteName(device, name) {
      names().delete(device);
      names().set(device, name);
      timer ??= setTimeout(save, SAVE_AFTER_MS).unref();
    },
    replaceName(name, to) {
      for (const [device, last] of names()) {
        if (nameKey(last) !== nameKey(name)) continue;
        if (to === null) names().delete(device);
        else names().set(device, to);
      }
      save();
    },
    flush() {
      if (timer) save();
    },
  };
}
