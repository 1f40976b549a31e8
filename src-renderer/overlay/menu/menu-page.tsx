/** Draws one page of the host's menu for the TV. `src-shared/menu` describes it. */
import type { JSX } from 'preact';
import { say, t } from '../../../src-shared/language/page';
import { factsLine } from '../../../src-shared/menu/facts-line';
import type { Control, Page } from '../../../src-shared/menu/page';
import type { Place } from '../../../src-shared/menu/places';
import { usePage } from '../../../src-shared/menu/use-page';
import { toggleFullScreen } from '../input/full-screen';
import { Button } from '../parts/button';
import { Loading } from '../parts/empty';
import { Phrase } from '../parts/phrase';
import { Back, Fan } from '../parts/pictures';
import { MenuSheet, Sheet } from '../parts/sheet';
import { TvContext, useTv } from '../tv';
import { Pill } from './controls';
import { MenuItem } from './items';
import { layoutOf } from './layouts';

export function MenuPage({ place: wanted }: { place: Place }): JSX.Element | null {
  const tv = useTv();
  const { state, party, hosting, menu, send, online } = tv;
  const place: Place = hosting || wanted.page === 'language' ? wanted : { page: 'sound' };
  const facts = { ...state, party, shownOn: 'tv' } as const;
  const { page, waiting, run } = usePage(place, facts, { ...menu, send, toggleFullScreen }, online);
  if (!page) return null;
  const { look, rows } = layoutOf(place.page);
  const title = [
    page.emblem && <Back key="art" emblem={page.emblem} />,
    <Phrase key="words" words={page.title} />,
  ];
  return (
    <TvContext.Provider value={{ ...tv, run }}>
      {page.confirm ? (
        <Question {...page} confirm={page.confirm} />
      ) : (
        // Made anew when its list arrives, so that the first row is lit.
        <MenuSheet
          key={waiting}
          title={title}
          note={page.note && factsLine(page.note)}
          tools={!waiting && page.tools?.map((control, index) => <Pill key={index} control={control} />)}
          layout={look}
        >
          {waiting && <Loading />}
          {!waiting &&
            page.groups.map(({ title: heading, cards, items }, group) => (
              <div key={group} class={page.groups.length > 1 ? 'group panel' : 'group'}>
                {cards && <Fan cards={cards} />}
                {heading && <h3>{say(heading)}</h3>}
                {items.map((item, index) => (
                  <MenuItem key={index} item={item} group={group} rows={rows} />
                ))}
              </div>
            ))}
        </MenuSheet>
      )}
    </TvContext.Provider>
  );
}

/** Asked before anything is destroyed. The safe answer is the one that is lit. */
function Question({ title, note, confirm }: Page & { confirm: Control }): JSX.Element {
  const { menu } = useTv();
  return (
    <Sheet title={[<Fan key="art" cards={['skull']} />, say(title)]} layout="card-sized">
      {note && <p>{factsLine(note)}</p>}
      <div class="cluster">
        <Button hotkey="Esc" first onPress={menu.back}>
          {t('Cancel')}
        </Button>
        <Pill control={confirm} />
      </div>
    </Sheet>
  );
}
