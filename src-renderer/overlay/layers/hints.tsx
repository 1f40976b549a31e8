import type { JSX } from 'preact';
import { t } from '../../../src-shared/language/page';
import { present } from '../../../src-shared/menu/page';
import type { PartyView } from '../../../src-shared/party';
import { shortcutFor } from '../input/shortcuts';
import { runShortcut } from '../input/use-keyboard';
import { Button, keyShownAs } from '../parts/button';
import { useTv } from '../tv';

type HintText = [hotkey: string, label: string];

function hostHints({ stage, paused, canSkip }: PartyView): HintText[] {
  if (stage === 'game') {
    return paused ? [] : present<HintText>(['P', t('Pause')], canSkip && ['E', t('Skip to the end')]);
  }
  if (stage === 'lobby') {
    return [
      ['H', t('How to play')],
      ['B', t('Add a bot')],
      ['F', t('Full screen')],
    ];
  }
  return [
    ['R', t('Recap')],
    ['S', t('Scores')],
    ['C', t('Hall of fame')],
  ];
}

/** Always in sight, so that a newcomer finds the menu. */
export function Hints(): JSX.Element {
  const { party, hosting } = useTv();
  return (
    <nav class="edge bottom" aria-label={t('Table controls')}>
      <Hint hotkey="M" look="hint bright">
        {t('Menu')}
      </Hint>
      {(hosting ? hostHints(party) : []).map(([hotkey, label]) => (
        <Hint key={hotkey} hotkey={hotkey} look={hotkey === 'E' ? 'hint bright' : 'hint'}>
          {label}
        </Hint>
      ))}
    </nav>
  );
}

interface HintProps {
  hotkey: string;
  look?: string;
  children: string;
}

/** Names a key, and does what that key does when clicked. */
export function Hint({ hotkey, look = 'hint', children }: HintProps): JSX.Element {
  const tv = useTv();

  function press(): void {
    const shortcut = shortcutFor(keyShownAs(hotkey), tv.party, tv.hosting, tv.beneath);
    if (shortcut) runShortcut(tv, shortcut);
    // Left lit, it would take the next Space or Enter for itself.
    (document.activeElement as HTMLElement | null)?.blur();
  }

  return (
    <Button look={look} hotkey={hotkey} onPress={press}>
      {children}
    </Button>
  );
}
