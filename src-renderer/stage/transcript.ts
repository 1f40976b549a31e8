/** The stage's words as DOM: the caption, and the same facts as the picture for those who cannot see it. */
import { t } from '../../src-shared/language/page';
import { layoutOf } from './actors/show';
import type { Shot } from './director';
import { factsOf } from './facts';
import type { Size } from './layout/geometry';
import type { Model } from './model';
import { fit } from './paint/text';

function element(parent: HTMLElement, tag: string, className: string): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export class Transcript {
  private readonly strip: HTMLElement;
  private readonly caption: HTMLElement;
  private readonly aside: HTMLElement;
  private readonly facts: HTMLElement;
  private readonly ruler = document.createElement('canvas').getContext('2d');
  private model: Model | null = null;
  private placed = '';

  constructor(parent: HTMLElement) {
    this.strip = element(parent, 'div', 'stage-captions');
    this.strip.setAttribute('aria-live', 'polite');
    this.caption = element(this.strip, 'p', 'stage-caption');
    this.aside = element(this.strip, 'p', 'stage-unseen');
    this.facts = element(parent, 'ul', 'stage-unseen');
  }

  /** `unit` is CSS pixels to a stage unit. */
  show({ model, caption, unseen }: Shot, size: Size, unit: number): void {
    setText(this.aside, unseen);
    if (model !== this.model) this.list(factsOf(model));
    this.model = model;

    const placed = [caption, size.w, size.h, unit, model.kind === 'table' && Boolean(model.reel)].join();
    if (placed === this.placed) return;
    this.placed = placed;
    this.caption.textContent = caption;
    if (model.kind !== 'table' || !this.ruler) return;
    const { x, y, w, h } = layoutOf(model, size).caption;
    const lettering = { text: caption, font: 'plain', size: model.reel?.caption ? 42 : 32 } as const;
    const fontSize = fit(this.ruler, lettering, { w: w * 0.88, h: h - 4 }).size;
    const lengths = { left: x, top: y, width: w, height: h, 'font-size': fontSize };
    for (const [name, length] of Object.entries(lengths))
      this.strip.style.setProperty(name, `${length * unit}px`);
  }

  /** Only what has changed is replaced, so that a screen reader keeps its place. */
  private list(facts: string[]): void {
    this.facts.setAttribute('aria-label', t('The table'));
    while (this.facts.children.length > facts.length) this.facts.lastElementChild?.remove();
    for (const [index, fact] of facts.entries())
      setText(this.facts.children[index] ?? element(this.facts, 'li', ''), fact);
  }
}
