import type Phaser from 'phaser';
import type { Look } from './look';
import { paint } from './paint/paint';
import type { Written } from './paint/pen';
import { widthOf } from './paint/text';
import type { Pictures } from './pictures';

/** Room for shadows and glows, which fall outside a look's own box. */
const BLEED = 16;
const WITHOUT_BLEED: ReadonlySet<Look['kind']> = new Set([
  'room',
  'glow',
  'flag',
  'flame',
  'icon',
  'banner',
  'bar',
]);
/** Slow to paint, and few: they stay while unused, up to a limit. The rest go as soon as they are unused. */
const WORTH_KEEPING: ReadonlySet<Look['kind']> = new Set(['card', 'glow', 'banner', 'reaction']);
const MOST_KEPT = 24;

type PaintedLook = Exclude<Look, { kind: 'shade' }>;

export interface Baked {
  key: string;
  kind: Look['kind'];
  written: Written[];
  /** The pictures that had not loaded when it was painted. */
  missing: string[];
}

/** Paints each look once, at the screen's own resolution, and hands it to Phaser as a texture. */
export class Textures {
  /** Least recently used first. */
  private readonly baked = new Map<string, Baked>();
  private readonly names = new WeakMap<Look, string>();
  private readonly ruler = document.createElement('canvas').getContext('2d');
  private serial = 0;

  constructor(
    private readonly manager: Phaser.Textures.TextureManager,
    private readonly pictures: Pictures,
    readonly unit: number,
    private readonly isRightToLeft: boolean,
  ) {}

  of(look: PaintedLook): Baked {
    const name = this.names.get(look) ?? JSON.stringify(look);
    this.names.set(look, name);
    let baked = this.baked.get(name);
    this.baked.delete(name);
    if (baked?.missing.some((url) => this.pictures.get(url))) {
      // Pieces may still show the unfinished texture, so it waits for the next sweep under another name.
      this.baked.set(baked.key, baked);
      baked = undefined;
    }
    baked ??= this.bake(look);
    this.baked.set(name, baked);
    return baked;
  }

  /** Frees what is not in `used`. */
  sweep(used: ReadonlySet<Baked>): void {
    let kept = 0;
    for (const [name, baked] of [...this.baked].reverse()) {
      if (used.has(baked)) continue;
      if (WORTH_KEEPING.has(baked.kind) && baked.missing.length === 0 && kept < MOST_KEPT) {
        kept++;
      } else {
        this.manager.remove(baked.key);
        this.baked.delete(name);
      }
    }
  }

  clear(): void {
    for (const { key } of this.baked.values()) this.manager.remove(key);
    this.baked.clear();
  }

  /** Empty pixels take as long to draw as full ones, so centred words get only the width that they need. */
  private inkedWidth(look: PaintedLook): number {
    const isCentred = (look.kind === 'words' && !look.align) || (look.kind === 'label' && look.snug);
    if (!isCentred || !this.ruler) return look.w;
    return Math.min(look.w, widthOf(this.ruler, look.text, look.font, look.size) + 3 * BLEED);
  }

  private bake(look: PaintedLook): Baked {
    const { unit, pictures } = this;
    const bleed = WITHOUT_BLEED.has(look.kind) ? 0 : BLEED;
    const canvas = document.createElement('canvas');
    // Even sides put a centred texture on the pixel grid, where it is sharp and quick to draw.
    canvas.width = 2 * Math.ceil((this.inkedWidth(look) / 2 + bleed) * unit);
    canvas.height = 2 * Math.ceil((look.h / 2 + bleed) * unit);
    const ctx = canvas.getContext('2d', { alpha: look.kind !== 'room' });
    if (!ctx) throw new Error('This browser cannot draw on a canvas.');
    ctx.setTransform(
      unit,
      0,
      0,
      unit,
      (canvas.width - look.w * unit) / 2,
      (canvas.height - look.h * unit) / 2,
    );

    const key = `look-${this.serial++}`;
    const baked: Baked = { key, kind: look.kind, written: [], missing: [] };
    paint(
      {
        ctx,
        unit,
        isRightToLeft: this.isRightToLeft,
        written: baked.written,
        picture(url, { x, y, w, h }) {
          const image = pictures.get(url);
          if (image) ctx.drawImage(image, x, y, w, h);
          else baked.missing.push(url);
        },
      },
      look,
    );
    // Not `addCanvas`, which reads every pixel back to keep a copy that nothing here needs.
    this.manager.addImage(key, canvas as CanvasImageSource as HTMLImageElement);
    return baked;
  }
}
