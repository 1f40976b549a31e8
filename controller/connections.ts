/** The links to the host, one for each person on this phone, as state for the page. */
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Link, LinkStatus } from '../src-shared/client/link';
import { openPageLink } from '../src-shared/client/page-link';
import { type ClientState, INITIAL_STATE, reduce } from '../src-shared/client/state';
import { currentLocale } from '../src-shared/language/page';
import type { ServerMessage } from '../src-shared/protocol';
import { recall } from './memory';

export interface Connection {
  slot: number;
  state: ClientState;
  /** Whose link it is, or last was. */
  name?: string;
  status: LinkStatus;
  /** Why the host refuses this page, if it does. */
  obstacle?: string;
  /** Its person is no longer on this phone. The host says so before it answers the command that did it. */
  isClosed?: boolean;
  link: Link;
}

/** Hears every message, with the connection as that message left it. */
export type Listener = (message: ServerMessage, connection: Connection) => void;

function connect(code: string, slot: number, listener: Listener, redraw: () => void): Connection {
  const connection: Connection = {
    slot,
    state: INITIAL_STATE,
    status: 'connecting',
    link: openPageLink({
      hello: {
        type: 'hello',
        role: 'phone',
        code,
        token: recall().token,
        slot,
        locale: currentLocale(),
        brief: true,
      },
      onStatus(status, reason) {
        connection.obstacle = reason;
        connection.status = status;
        redraw();
      },
      onMessage(message) {
        connection.state = reduce(connection.state, message);
        connection.name = connection.state.you.member?.name ?? connection.name;
        listener(message, connection);
        redraw();
      },
    }),
  };
  return connection;
}

function close(connection: Connection): void {
  connection.isClosed = true;
  connection.link.close();
}

export function useConnections(code: string, slots: readonly number[], listener: Listener): Connection[] {
  const [, setDrawn] = useState({});
  const open = useRef<Connection[]>([]);
  const latest = useRef(listener);
  latest.current = listener;
  const locale = currentLocale();

  open.current.filter(({ slot }) => !slots.includes(slot)).forEach(close);
  open.current = slots.map(
    (slot) =>
      open.current.find((connection) => connection.slot === slot) ??
      connect(
        code,
        slot,
        (...news) => latest.current(...news),
        () => setDrawn({}),
      ),
  );

  const greeted = useRef(locale);
  useEffect(() => {
    if (greeted.current !== locale)
      for (const { link } of open.current) link.send({ type: 'set-locale', locale });
    greeted.current = locale;
  }, [locale]);

  useEffect(() => () => open.current.forEach(close), []);

  return open.current;
}
