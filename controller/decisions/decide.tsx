import type { JSX } from 'preact';
import type { Decision } from '../../src-shared/decision';
import { Later } from '../shell/on-demand';
import { Raise } from './bid';
import { useLit } from './lit';
import { Play } from './play';
import type { DecisionProps } from './turn';

/** Shows the decision owed. */
export function Decide({ decision, answer }: DecisionProps<Decision['kind']>): JSX.Element {
  useLit(true);
  switch (decision.kind) {
    case 'play':
      return <Play decision={decision} answer={answer} />;
    case 'bid':
      return <Raise decision={decision} answer={answer} />;
    case 'flip':
      return <Later>{({ Flip }) => <Flip decision={decision} answer={answer} />}</Later>;
    case 'discard':
      return <Later>{({ Discard }) => <Discard decision={decision} answer={answer} />}</Later>;
    case 'take':
      return <Later>{({ Take }) => <Take decision={decision} answer={answer} />}</Later>;
    case 'appoint':
      return <Later>{({ Appoint }) => <Appoint decision={decision} answer={answer} />}</Later>;
    case 'choose':
      return <Later>{({ Choose }) => <Choose decision={decision} answer={answer} />}</Later>;
  }
}
