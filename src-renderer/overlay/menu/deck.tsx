/** The gallery of rule cards, with the ruling of whichever is lit. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { rulePicture } from '../../../src-shared/art/pictures';
import { type Message, msg } from '../../../src-shared/language/message';
import { say, t } from '../../../src-shared/language/page';
import { NEXT_STANDING } from '../../../src-shared/menu/deck';
import { factsLine } from '../../../src-shared/menu/facts-line';
import type { Control, DeckCard, ItemOf, Standing } from '../../../src-shared/menu/page';
import { Icon } from '../parts/icon';
import { usePages } from '../parts/use-pages';
import { Pill, Pressable } from './controls';

const CARDS_A_PAGE = 18;

const NEXT_PRESS: Record<Standing, Message> = {
  deck: msg('Press to pin it from the start'),
  pinned: msg('Press to leave it out'),
  out: msg('Press to put it in the deck'),
};

export function Deck({ presets, cards }: ItemOf<'deck'>): JSX.Element {
  // A preset's place in its row, or a card's id.
  const [lit, light] = useState<number | string>(0);
  const [shown, pager] = usePages(cards, CARDS_A_PAGE);
  const preset = typeof lit === 'number' ? presets[lit] : undefined;
  const card = cards.find(({ rule }) => rule.id === lit);
  return (
    <>
      <div class="cluster presets">
        {presets.map((control, index) => (
          <Pill key={index} control={control} onFocus={() => light(index)} />
        ))}
      </div>
      <div class="rule-grid">
        {shown.map((each, index) => (
          <CardTile key={each.rule.id} card={each} first={index === 0} onFocus={() => light(each.rule.id)} />
        ))}
      </div>
      <div class="cluster">
        <div class="paper ruling" aria-live="polite">
          {card ? <CardRuling {...card} /> : preset && <PresetRuling {...preset} />}
        </div>
        {pager}
      </div>
    </>
  );
}

interface CardTileProps {
  card: DeckCard;
  first: boolean;
  onFocus(): void;
}

function CardTile({ card: { rule, standing, choices }, first, onFocus }: CardTileProps): JSX.Element {
  const control: Control = {
    label: rule.name,
    fullLabel: msg('{name}: {standing}', { name: rule.name, standing: choices[standing].label }),
    first,
    action: choices[NEXT_STANDING[standing]].action,
  };
  return (
    <Pressable control={control} look={`tile rule ${standing}`} onFocus={onFocus}>
      <img class="disc" src={rulePicture(rule.picture ?? rule.id)} alt="" />
      {standing !== 'out' && <Icon name={standing === 'pinned' ? 'pin' : 'tick'} />}
      <bdi>{rule.name}</bdi>
    </Pressable>
  );
}

function CardRuling({ rule, standing, choices }: DeckCard): JSX.Element {
  return (
    <>
      <div class="spread">
        <h3>
          <bdi>{rule.name}</bdi>
        </h3>
        <b>{factsLine([choices[standing].label, NEXT_PRESS[standing]])}</b>
      </div>
      <p dir="auto">{rule.ruling}</p>
    </>
  );
}

function PresetRuling({ label, detail = [] }: Control): JSX.Element {
  return (
    <>
      <div class="spread">
        <h3>{say(label)}</h3>
        <b>{t('A ready-made deck')}</b>
      </div>
      <p>{factsLine(detail)}</p>
      <p>{t('The host’s phone can add house cards of your own.')}</p>
    </>
  );
}
