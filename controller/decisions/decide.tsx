import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Decision } from '../../src-shared/decision';
import { buzz } from '../buzz';
import { Appoint } from './appoint';
import { Raise } from './bid';
import { Discard } from './discard';
import { Flip } from './flip';
import { Play } from './play';
import { Take } from './take';
import type { DecisionProps } from './turn';

/** Shows the decision owed, and lights the whole page for as long as it is. */
export function Decide({ decision, answer }: DecisionProps<Decision['kind']>): JSX.Element {
  useEffect(() => {
    buzz();
    document.title = 'Your turn · Skrull';
    document.body.classList.add('lit');
    return () => {
      document.title = 'Skrull';
      document.body.classList.remove('lit');
    };
  }, []);

  switch (decision.kind) {
    case 'play':
      return <Play decision={decision} answer={answer} />;
    case 'bid':
      return <Raise decision={decision} answer={answer} />;
    case 'flip':
      return <Flip decision={decision} answer={answer} />;
    case 'discard':
      return <Discard decision={decision} answer={answer} />;
    case 'take':
      return <Take decision={decision} answer={answer} />;
    case 'appoint':
      return <Appoint decision={decision} answer={answer} />;
  }
}
