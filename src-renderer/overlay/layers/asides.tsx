/** A sheet hides the stage, so the reactions and the cards that guests send are shown over it instead. */
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { reactionPicture } from '../../../src-shared/art/reaction-pictures';
import { useTimeout } from '../../../src-shared/client/use-timeout';
import { t } from '../../../src-shared/language/page';
import { REACTION_MS, SHOWN_MS } from '../../../src-shared/pace';
import type { MessageOf, ServerMessage } from '../../../src-shared/protocol';
import { Phrase } from '../parts/phrase';
import { Fan } from '../parts/pictures';
import { useTv } from '../tv';

/** Returns a way to stop listening. */
export type Listen = (listener: (message: ServerMessage) => void) => () => void;

type Places = readonly (MessageOf<'reaction'> | null)[];

/** Left and right in turn, from the top. */
const NO_FACES: Places = Array(20).fill(null);

/** A guest keeps the place they hold, or gets the first that is free. */
function withReaction(places: Places, sent: MessageOf<'reaction'>): Places {
  const own = places.findIndex((held) => held?.name === sent.name);
  const place = own < 0 ? places.indexOf(null) : own;
  return places.map((held, index) => (index === place ? sent : held));
}

interface PassingProps<Sent> {
  sent: Sent;
  onDone(): void;
}

function Face({ sent, onDone }: PassingProps<MessageOf<'reaction'>>): JSX.Element {
  useTimeout(onDone, REACTION_MS, sent);
  return <img src={reactionPicture(sent.reaction)} alt="" />;
}

function Stack({ sent, onDone }: PassingProps<MessageOf<'shown'>>): JSX.Element | null {
  useTimeout(onDone, SHOWN_MS, sent);
  const { seat, cards } = sent;
  const player = useTv().party.players[seat];
  if (!player) return null;
  return (
    <div class="cluster">
      <Fan cards={cards} player={player.emblem} />
      <span class="lines">
        <Phrase class="name" words={player.name} />
        <span class="plain quiet">
          {cards.length > 1 ? t('Last round, top first') : t('Last round’s card')}
        </span>
      </span>
    </div>
  );
}

/** It listens while hidden too, so that a sheet which opens cuts nothing short. */
export function Asides({ listen, hidden }: { listen: Listen; hidden: boolean }): JSX.Element {
  const [faces, setFaces] = useState(NO_FACES);
  const [stacks, setStacks] = useState<MessageOf<'shown'>[]>([]);
  function hear(message: ServerMessage): void {
    if (message.type === 'reaction') setFaces((all) => withReaction(all, message));
    if (message.type === 'shown')
      setStacks((all) => [...all.filter(({ seat }) => seat !== message.seat), message]);
  }
  function drop(sent: ServerMessage): void {
    setFaces((all) => all.map((held) => (held === sent ? null : held)));
    setStacks((all) => all.filter((held) => held !== sent));
  }
  useLayoutEffect(() => listen(hear), []);
  return (
    <div class="over-stage asides" hidden={hidden}>
      <div class="edge-reactions">
        {faces.map((sent, place) => (
          <span key={place}>
            {sent && <Face key={sent.reaction} sent={sent} onDone={() => drop(sent)} />}
          </span>
        ))}
      </div>
      <div class="shown-stacks">
        {stacks.map((sent) => (
          <Stack key={sent.seat} sent={sent} onDone={() => drop(sent)} />
        ))}
      </div>
    </div>
  );
}
