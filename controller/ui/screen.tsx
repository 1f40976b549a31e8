import type { ComponentChildren, JSX } from 'preact';
import { useContext, useEffect, useRef } from 'preact/hooks';
import { PhoneContext } from '../phone';

/** Takes the focus as it appears or is uncovered, so that a screen reader begins each screen at its top. */
export function Title({ children }: { children: ComponentChildren }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const sheet = useContext(PhoneContext)?.sheets.top;
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
  }, [sheet]);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}

interface Props {
  class?: string;
  title: ComponentChildren;
  text?: ComponentChildren;
  /** To be read: under the title, or beside the controls on a phone held sideways. */
  lead?: ComponentChildren;
  /** To be tapped: within reach of a thumb. */
  children?: ComponentChildren;
}

export function Screen({ class: kind = '', title, text, lead, children }: Props): JSX.Element {
  return (
    <div class={`screen ${kind}`}>
      <div class="lead">
        <div class="titles">
          <Title>{title}</Title>
          {text && <p>{text}</p>}
        </div>
        {lead}
      </div>
      <div class="at-hand">{children}</div>
    </div>
  );
}
