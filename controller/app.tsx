import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { loadLanguage } from '../src-shared/language/page';
import { codeIn } from '../src-shared/party-code';
import { remember } from './memory';
import { CodeEntry } from './screens/code-entry';
import { ChooseLanguage } from './ui/language-picker';
import { Visit } from './visit';

/** Finds the party's code, in the address or by asking, and then visits that party. */
export function App(): JSX.Element {
  const [code, setCode] = useState(() => codeIn(location.pathname));
  const [refused, setRefused] = useState<string | null>(null);
  const [, setDrawn] = useState({});

  const onWrongCode = useCallback((wrong: string) => {
    setRefused(wrong);
    setCode(null);
  }, []);

  function visit(typed: string): void {
    history.replaceState(history.state, '', `/${typed}`);
    setCode(typed);
  }

  /** Offline, the picker is drawn again with the language that it had. */
  function chooseLanguage(locale: string): void {
    remember({ locale });
    const redraw = (): void => setDrawn({});
    loadLanguage(locale).then(redraw, redraw);
  }

  return (
    <ChooseLanguage.Provider value={chooseLanguage}>
      {code ? (
        <Visit code={code} onWrongCode={onWrongCode} />
      ) : (
        <div class="app">
          <CodeEntry refused={refused} onCode={visit} />
        </div>
      )}
    </ChooseLanguage.Provider>
  );
}
