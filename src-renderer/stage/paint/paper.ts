/** Things of paper: bunting, banners and QR codes. */
import { EMBLEM_PATHS } from '../../../src-shared/art/emblems';
import { COLOURS, EMBLEM_COLOURS } from '../../../src-shared/art/palette';
import { qrOutline } from '../../qr';
import type { LookOf } from '../look';
import { circle, downward, fill, type Pen, placed, rounded, stroke } from './pen';

export function paintFlag({ ctx }: Pen, { emblem, w }: LookOf<'flag'>): void {
  placed(ctx, { x: w / 2, y: 1 }, 1, 0, () => {
    const colour = EMBLEM_COLOURS[emblem];
    const sheet = new Path2D(`M-33-1H33V39${'a6.6 7 0 0 1-13.2 0'.repeat(5)}Z`);
    fill(ctx, sheet, downward(ctx, 0, 46, [`${colour}b0`, `${colour}f0`]));
    fill(ctx, rounded({ x: -33, y: -1, w: 66, h: 5 }, 0), colour);
    ctx.globalCompositeOperation = 'destination-out';
    placed(ctx, { x: 0, y: 20 }, 0.34, 0, () => fill(ctx, new Path2D(EMBLEM_PATHS[emblem]), '#000'));
    for (const x of [-23, 23]) {
      for (const y of [11, 20, 29]) fill(ctx, new Path2D(`M${x} ${y - 4}l4.5 4-4.5 4-4.5-4Z`), '#000');
    }
    for (let scallop = -2; scallop <= 2; scallop++)
      fill(ctx, circle({ x: scallop * 13.2, y: 39.5 }, 2.4), '#000');
  });
}

export function paintBanner({ ctx }: Pen, { colour, w, h }: LookOf<'banner'>): void {
  const edge = 20;
  const count = Math.round(w / 40);
  const step = w / count;
  for (const y of [edge, h - edge]) {
    for (let index = 0; index < count; index++) {
      const x = (index + 0.5) * step;
      fill(ctx, circle({ x, y }, step / 2, 0.95), colour);
      fill(ctx, circle({ x, y: y + (y === edge ? -8 : 8) }, 4), COLOURS.ink);
    }
  }
  const sheet = { x: 0, y: edge, w, h: h - 2 * edge };
  fill(ctx, rounded(sheet, 0), colour);
  const field = rounded({ x: 6, y: edge + 5, w: w - 12, h: sheet.h - 10 }, 4);
  fill(ctx, field, downward(ctx, 0, h, ['#1f0f2e', '#3d1c55', '#1f0f2e']));
  stroke(ctx, rounded({ x: 20, y: edge + 17, w: w - 40, h: sheet.h - 34 }, 8), `${colour}88`, 2, [9, 8]);
}

export function paintQr({ ctx, unit }: Pen, { text, w }: LookOf<'qr'>): void {
  const { span, path } = qrOutline(text);
  fill(ctx, rounded({ x: 0, y: 0, w, h: w }, 12), COLOURS.bone);
  // Whole pixels to a module, on the pixel grid, or small codes blur.
  const module = Math.max(1, Math.floor((w * unit) / (span - 1)));
  const corner = Math.round((ctx.canvas.width - module * span) / 2);
  ctx.setTransform(module, 0, 0, module, corner, corner);
  fill(ctx, new Path2D(path), COLOURS.ink);
}
