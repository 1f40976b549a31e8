import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { keepAwake } from '../src-shared/client/keep-awake';
import { ruleTextsOf } from '../src-shared/client/state';
import { t } from '../src-shared/language/page';
import { type Connection, useConnections } from './connections';
import { type Preferences, recall, remember } from './memory';
import { type Phone, PhoneContext } from './phone';
import { Member } from './screens/member';
import { NameEntry } from './screens/name-entry';
import { Welcome } from './screens/welcome';
import { NO_WISHES, useSharing, withoutSecrets } from './sharing';
import { Banners } from './shell/banners';
import { News, useNews } from './shell/news';
import { OpenSheet } from './shell/on-demand';
import { isHostSheet, useSheetStack } from './shell/sheet-stack';
import { Button } from './ui/buttons';

interface Props {
  code: string;
  onWrongCode(code: string): void;
}

/** One phone at one party: joins the links, the memory and the sheets to whichever screen is due. */
export function Visit({ code, onWrongCode }: Props): JSX.Element {
  const news = useNews();
  const [preferences, setPreferences] = useState<Preferences>(recall);
  const [wishes, setWishes] = useState({ ...NO_WISHES, handBack: recall().handBack });
  const added = recall().joined === code ? recall().added : [];
  // In the order in which the host times their turns.
  const slots = [...new Set([0, ...added, wishes.adding ?? 0])].sort();
  const connections = useConnections(code, slots, (message, from) => {
    // Everyone who has joined is told what the whole table sees, and once is enough.
    if (from === connections.find(({ state }) => state.you.member) || message.type === 'told')
      news.hear(message, from.state, connections.length > 1 ? from.name : undefined);
  });
  const sharing = useSharing(connections, wishes, (change) =>
    setWishes((before) => ({ ...before, ...change })),
  );
  const { shown, answerer, minded } = sharing;
  const { slot, status, obstacle } = shown;
  const { party, you } = shown.state;
  const sheets = useSheetStack(`${answerer.state.you.hosting} ${party?.game}`, you.member?.id);
  const known = party !== null;
  const isIn = sharing.people.length > 0;

  useEffect(() => {
    if (status === 'wrong-code') onWrongCode(code);
  }, [status, code, onWrongCode]);

  // Not an effect: the next drawing closes any link that is not remembered.
  rememberPeople(code, connections, sharing.handBack);

  // Its video can only start from a tap, so it need not be fetched on the way to the first decision.
  const isPlaying = isIn && party?.stage === 'game';
  const [tapped, setTapped] = useState(false);
  const staysAwake = preferences.keepAwake && isPlaying && tapped;
  useEffect(() => keepAwake(staysAwake), [staysAwake]);

  if (connections.some((each) => each.status === 'replaced')) {
    return (
      <div class="app">
        <Welcome
          title={t('You’re in another tab')}
          text={t('Your seat has moved there. You can close this one.')}
        >
          <Button look="primary" onClick={() => connections.map((each) => each.link.wake())}>
            {t('Play here')}
          </Button>
        </Welcome>
      </div>
    );
  }

  function phoneOf(connection: Connection, isCovered: boolean): Phone | undefined {
    const { link, status, state: all } = connection;
    const state = isCovered ? withoutSecrets(all) : all;
    const { party, you } = state;
    if (!party) return undefined;
    const seat = you.member?.seat ?? null;
    return {
      ...state,
      party,
      cast: { players: party.players, rules: ruleTextsOf(state) },
      seat,
      me: party.players[seat ?? -1],
      online: status === 'online',
      request: link.send,
      async send(command) {
        news.toast(null);
        const reply = await link.send(command);
        const isOnBanner = command.type === 'move' && connection.state.party?.paused;
        if (!reply.ok && !connection.isClosed && !isOnBanner) news.toast(reply.reason);
        return reply.ok;
      },
      toast: news.toast,
      announce: news.announce,
      preferences,
      prefer(change) {
        remember(change);
        setPreferences(recall());
      },
      sheets,
      sharing,
    };
  }
  const phone = phoneOf(shown, sharing.covered) ?? null;
  if (phone && answerer !== shown) phone.answerer = phoneOf(answerer, true);
  if (phone && minded) phone.minded = phoneOf(minded, true);

  return (
    <PhoneContext.Provider value={phone}>
      <div
        class={party?.settings.reducedMotion ? 'app still' : 'app'}
        data-sheet={Boolean(sheets.top)}
        onClickCapture={() => isPlaying && setTapped(true)}
      >
        <Banners obstacle={obstacle} offline={status === 'offline' || (known && status === 'connecting')} />
        <News {...news} />
        <div class="page" key={slot} hidden={Boolean(sheets.top)}>
          {you.member ? (
            <Member />
          ) : !isIn && recall().joined === code && connections.some((each) => !each.state.party) ? (
            <Welcome title={t('Welcome back')} text={t('Finding your seat…')} />
          ) : (
            <NameEntry code={code} sharing={sharing} />
          )}
        </div>
        {known && sheets.top && (
          <PhoneContext.Provider value={(isHostSheet(sheets.top) && phone?.answerer) || phone}>
            <OpenSheet sheet={sheets.top} />
          </PhoneContext.Provider>
        )}
      </div>
    </PhoneContext.Provider>
  );
}

/** Who is on this phone, once every link has answered. */
function rememberPeople(code: string, connections: readonly Connection[], handBack: boolean): void {
  if (connections.some(({ state }) => !state.party)) return;
  const present = connections.filter(({ state: { you } }) => you.member || you.asking);
  const owner = connections[0]?.state.you;
  const facts = {
    joined: present.length > 0 ? code : '',
    added: present.map(({ slot }) => slot).filter(Boolean),
    handBack,
    ...(owner?.member && { name: owner.member.name, hints: owner.coach }),
  };
  if (JSON.stringify({ ...recall(), ...facts }) !== JSON.stringify(recall())) remember(facts);
}
