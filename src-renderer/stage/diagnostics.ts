/** A read-only view of the stage, at `window.skrullStage`, for tests and the benchmark. */
import type { Box, Size } from './layout/geometry';
import type { Posed } from './motion';
import type { Written } from './paint/pen';
import type { Renderer } from './renderer';
import type { StageScene } from './scene';

export interface StageStatus {
  renderer: Renderer;
  textures: number;
  objects: number;
  /** Frames drawn so far. */
  frames: number;
  /** The latest state is drawn, every picture has loaded, and nothing but candles and bunting moves. */
  settled: boolean;
}

/** In stage units, without the flames, bunting and lights, which never hold still. */
export interface Displayed {
  size: Size;
  caption: string;
  /** The camera's. Boxes are given as if it were 1. */
  zoom: number;
  pieces: { id: string; look: Posed['look']; box: Box }[];
  texts: (Written & { piece: string })[];
}

interface StageDiagnostics {
  status(): StageStatus;
  displayed(): Displayed | null;
}

declare global {
  interface Window {
    skrullStage?: StageDiagnostics;
  }
}

export function describe(all: readonly Posed[], scene: StageScene, size: Size, caption: string): Displayed {
  const pieces = all
    .filter(({ layer, look, pose }) => layer !== 'light' && look.kind !== 'glow' && pose.alpha > 0)
    .map(({ id, look, pose }) => ({
      id,
      look,
      box: { x: pose.x - look.w / 2, y: pose.y - look.h / 2, w: look.w, h: look.h },
    }));
  const texts = pieces.flatMap(({ id, box: corner }) =>
    (scene.bakedFor(id)?.written ?? []).map(({ box, ...text }) => ({
      ...text,
      piece: id,
      box: { ...box, x: corner.x + box.x, y: corner.y + box.y },
    })),
  );
  const zoom = new DOMMatrix(scene.game.canvas.style.transform).a;
  return { size, caption, zoom, pieces, texts };
}
