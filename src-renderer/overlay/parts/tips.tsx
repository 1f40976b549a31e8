import type { JSX } from 'preact';
import { say } from '../../../src-shared/language/page';
import type { Tip } from '../../../src-shared/menu/page';

export function Tips({ tips }: { tips: Tip[] }): JSX.Element {
  return (
    <ol class="tips">
      {tips.map(({ lead, text }, index) => (
        <li key={index}>
          <p>
            <b>{say(lead)}</b> {say(text)}
          </p>
        </li>
      ))}
    </ol>
  );
}
