import type { ComponentChildren, JSX } from 'preact';
import { Disc } from '../ui/disc';
import { LanguagePicker } from '../ui/language-picker';
import { Screen } from '../ui/screen';

interface Props {
  title: string;
  text: string;
  children?: ComponentChildren;
}

/** The frame of every screen outside the party. */
export function Welcome({ title, text, children }: Props): JSX.Element {
  const fan = (
    <div class="fan">
      <Disc card="rose" />
      <Disc back="moon" />
      <Disc card="skull" />
    </div>
  );
  return (
    <main>
      <Screen class="welcome" title={title} text={text} lead={fan}>
        {children}
        <LanguagePicker />
      </Screen>
    </main>
  );
}
