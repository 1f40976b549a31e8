import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../../src-shared/language/page';
import { focusUnderPointer, useFocusKeeper } from '../input/focus';
import { isCovering } from '../input/shortcuts';
import { useTv } from '../tv';
import { Bunting } from './bunting';
import { Button } from './button';

interface SheetProps {
  title: ComponentChildren;
  /** A line under the title. */
  note?: ComponentChildren;
  /** Controls beside the title. */
  tools?: ComponentChildren;
  /** The class that lays it out. */
  layout: string;
  /** The index of the control to light, on coming back to it. */
  remembered?: number;
  children: ComponentChildren;
}

/** Covers the whole table, and keeps its contents inside the safe area. */
export function Sheet({ title, note, tools, layout, remembered = -1, children }: SheetProps): JSX.Element {
  useFocusKeeper(remembered);
  return (
    <div
      class={`sheet ${layout}`}
      role="dialog"
      aria-labelledby="sheet-title"
      onPointerMove={focusUnderPointer}
    >
      <Bunting />
      <div class="sheet-frame">
        <div class="sheet-head">
          <div class="sheet-titles">
            <h2 id="sheet-title">{title}</h2>
            {note && <p class="quiet">{note}</p>}
          </div>
          {tools}
        </div>
        <div class="sheet-body">{children}</div>
      </div>
    </div>
  );
}

/** A page of the menu, with its way back. */
export function MenuSheet({ tools, ...sheet }: SheetProps): JSX.Element {
  const { menu } = useTv();
  const back = (
    <Button hotkey="Esc" onPress={menu.back}>
      {menu.depth > 1 ? t('Back') : t('Close')}
    </Button>
  );
  return <Sheet {...sheet} tools={[tools, back]} remembered={menu.focus} />;
}

/** Takes the host's TV back to whatever this screen covers. */
export function CloseScreen(): JSX.Element | null {
  const { hosting, party, beneath, send } = useTv();
  if (!hosting) return null;
  return (
    <Button
      hotkey="Esc"
      onPress={() => send({ type: 'show', screen: isCovering(party.screen) ? beneath : 'table' })}
    >
      {t('Close')}
    </Button>
  );
}
