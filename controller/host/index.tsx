/** Draws one page of the host's menu for the phone. `src-shared/menu` describes it. Fetched on demand. */
import { Fragment, type JSX } from 'preact';
import { say, t } from '../../src-shared/language/page';
import { factsLine } from '../../src-shared/menu/facts-line';
import type { Place } from '../../src-shared/menu/places';
import { usePage } from '../../src-shared/menu/use-page';
import { usePhone } from '../phone';
import { SheetFrame } from '../shell/sheet-frame';
import { Actions, Button } from '../ui/buttons';
import { Disc } from '../ui/disc';
import { EmblemMark, Name, tint } from '../ui/figure';
import { PlainButton, RunContext } from './controls';
import { MenuItem } from './items';
import { menuScreen } from './screen';

export { ReelControls } from './reel-controls';

export const HostPage = ({ place }: { place: Place }): JSX.Element => (
  <LivePage key={JSON.stringify(place)} place={place} />
);

function LivePage({ place }: { place: Place }): JSX.Element | null {
  const phone = usePhone();
  const { page, shown, waiting, run } = usePage(
    place,
    { ...phone, shownOn: 'phone' },
    menuScreen(phone),
    phone.online,
  );
  if (!page) return null;
  const { title, emblem, note, groups, tools = [], confirm } = page;
  if (confirm) {
    return (
      <RunContext.Provider value={run}>
        <SheetFrame title={t('Are you sure?')}>
          <p class="question">
            <Disc card="skull" />
            <b>{say(title)}</b>
            {note && factsLine(note)}
          </p>
          <Actions>
            <Button onClick={phone.sheets.back}>{t('Cancel')}</Button>
            <PlainButton control={confirm} look="danger" />
          </Actions>
        </SheetFrame>
      </RunContext.Provider>
    );
  }
  // A name may be too long for the bar, so it gets a line of its own.
  const name = typeof title === 'string' ? title : null;
  return (
    <RunContext.Provider value={run}>
      <SheetFrame title={name === null ? say(title) : t('Player')} contents={waiting ? null : shown}>
        {name === null ? (
          note && <p class="note">{factsLine(note)}</p>
        ) : (
          <p class="portrait" style={emblem && tint(emblem)}>
            {emblem && <EmblemMark emblem={emblem} />}
            <Name name={name} />
            {note && <small>{factsLine(note)}</small>}
          </p>
        )}
        {waiting && <p class="note">{t('Loading…')}</p>}
        {(waiting ? [] : groups).map((group, index) => (
          <Fragment key={index}>
            {group.title && <h2>{say(group.title)}</h2>}
            {group.items.map((item, position) => (
              <MenuItem key={item.kind === 'card-files' ? item.kind : position} item={item} />
            ))}
          </Fragment>
        ))}
        {!waiting && tools.length > 0 && (
          <div class="row">
            {tools.map((control, index) => (
              <PlainButton key={index} control={control} />
            ))}
          </div>
        )}
      </SheetFrame>
    </RunContext.Provider>
  );
}
