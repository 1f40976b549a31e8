/** Passing words: a toast for the eye, and a running narration for a screen reader. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type ClientState, ruleTextsOf } from '../../src-shared/client/state';
import { useTimeout } from '../../src-shared/client/use-timeout';
import type { Card, RuleId } from '../../src-shared/game';
import { pinnedAt } from '../../src-shared/headlines';
import { type Message, msg } from '../../src-shared/language/message';
import { say, t } from '../../src-shared/language/page';
import type { ServerMessage } from '../../src-shared/protocol';
import { type Cast, ruleOf, seatName } from '../../src-shared/wording/cast';
import { narration } from '../../src-shared/wording/narration';

const TOAST_MS = 4000;
const TOAST_MS_A_LETTER = 50;
const LINES_KEPT = 8;
const NO_TOASTS: Toast[] = [];

interface Line {
  key: number;
  text: string;
}

interface Toast extends Line {
  /** Only the host's news has one. */
  topic?: string;
  /** Whom it is for, on a phone that several share. */
  whom?: string;
}

interface NewsFeed {
  shown: Toast[];
  spoken: Line[];
  /** Null takes every toast down. */
  toast(text: string | null): void;
  drop(text: string): void;
  announce(text: string): () => void;
  /** `whom` names the person that it is for, on a phone that several share. */
  hear(message: ServerMessage, state: ClientState, whom?: string): void;
}

export const aCard = (card: Card): Message =>
  msg('{card, select, rose {a Rose} skull {a Skull} other {a Dud}}', { card });

let linesMade = 0;
const lineOf = (text: string): Line => ({ key: linesMade++, text });

export function useNews(): NewsFeed {
  const [shown, setShown] = useState(NO_TOASTS);
  const [spoken, setSpoken] = useState<Line[]>([]);

  const drop = (text: string): void => setShown((all) => all.filter((each) => each.text !== text));

  /** Several can be up at once, since each replaces only the one that it outdates. */
  function toast(text: string | null, topic?: string, whom?: string): void {
    const isOther = (each: Toast): boolean => each.topic !== topic || each.whom !== whom;
    setShown((all) => (text ? [...all.filter(isOther), { topic, whom, ...lineOf(text) }] : NO_TOASTS));
  }

  function announce(...texts: string[]): () => void {
    const lines = texts.map(lineOf);
    setSpoken((earlier) => [...earlier.slice(-LINES_KEPT), ...lines]);
    return () => setSpoken((all) => all.filter((line) => !lines.includes(line)));
  }

  function hear(message: ServerMessage, state: ClientState, whom?: string): void {
    const cast = { players: state.party?.players ?? [], rules: ruleTextsOf(state) };
    if (message.type === 'told') toast(message.text, message.topic, whom);
    if (message.type === 'shown') {
      const cards = message.cards.map(aCard);
      toast(t('{name} had {cards} down.', { name: seatName(cast, message.seat), cards }));
    }
    if (message.type === 'frame' && message.events.length > 0) {
      announce(...message.events.map((event) => say(narration(event, cast))));
      if (message.events.some(({ type }) => type === 'dealt')) {
        const pinned = pinnedAt(message.table, message.events);
        if (pinned.length > 0) announce(pinnedLine(pinned, cast));
      }
    }
  }

  return { shown, spoken, toast, drop, announce, hear };
}

export const pinnedLine = (pinned: readonly RuleId[], cast: Cast): string =>
  t('In play from the start: {rules}.', { rules: pinned.map((id) => ruleOf(cast, id).name) });

function Passing({ words, onDone }: { words: string; onDone(): void }): JSX.Element {
  useTimeout(onDone, TOAST_MS + words.length * TOAST_MS_A_LETTER);
  return <p>{words}</p>;
}

function useHidden(): boolean {
  const [, setDrawn] = useState({});
  useEffect(() => {
    document.addEventListener('visibilitychange', setDrawn);
    return () => document.removeEventListener('visibilitychange', setDrawn);
  }, []);
  return document.hidden;
}

export function News({ shown, spoken, drop }: NewsFeed): JSX.Element {
  // The host tells its news once, so it waits until the phone is looked at.
  const isHidden = useHidden();
  const due = shown.filter(({ topic }) => !(topic && isHidden));
  const latestOfEachText = new Map(due.map(({ text, key }) => [text, key]));
  return (
    <>
      <div class="toasts" role="status">
        {[...latestOfEachText].map(([text, key]) => {
          const name = due.flatMap((each) => (each.text === text && each.whom) || []);
          const words = name.length > 0 ? t('{name}: {text}', { name, text }) : text;
          return <Passing key={key} words={words} onDone={() => drop(text)} />;
        })}
      </div>
      <div class="unseen" role="log">
        {spoken.map(({ key, text }) => (
          <p key={key}>{text}</p>
        ))}
      </div>
    </>
  );
}
