/** Facts as numbers, for a network. Only those that are not zero are listed. */
import { clamp } from '../../game/ranges';

/** A run of a network's inputs or outputs that stands for one fact. */
export interface Field {
  start: number;
  size: number;
}

/** Lays fields of the given sizes end to end. */
export function layout<Name extends string>(
  sizes: Record<Name, number>,
  first = 0,
): Record<Name, Field> & { end: number } {
  let end = first;
  const fields = Object.entries<number>(sizes).map(([name, size]) => {
    end += size;
    return [name, { start: end - size, size }];
  });
  return { ...Object.fromEntries(fields), end };
}

export class Features {
  /** An index may come twice, and its values then add up. */
  constructor(
    readonly indices: number[] = [],
    readonly values: number[] = [],
  ) {}

  put(index: number, value: number): void {
    this.indices.push(index);
    this.values.push(value);
  }

  /** Sets the field's entry `at`, or the nearest that it has. */
  set({ start, size }: Field, at = 0, value = 1): void {
    if (value !== 0) this.put(start + clamp(at, 0, size - 1), value);
  }

  flag(field: Field, isSo: boolean, at = 0): void {
    if (isSo) this.set(field, at);
  }

  amount(field: Field, value: number): void {
    this.set(field, 0, value);
  }

  include({ indices, values }: Features, first = 0): void {
    for (let at = 0; at < indices.length; at++)
      this.put(first + (indices[at] as number), values[at] as number);
  }

  copy(): Features {
    return new Features(this.indices.slice(), this.values.slice());
  }
}

/** A cell of a table with `columns` columns, for a field that crosses two facts. */
export const cell = (row: number, rows: number, column: number, columns: number): number =>
  clamp(row, 0, rows - 1) * columns + clamp(column, 0, columns - 1);
