/** What Skrull itself does for a house card, chosen from the engine's closed list. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  effectLabel,
  HOUSE_EFFECT_IDS,
  HOUSE_EFFECTS,
  type HouseEffect,
  MOST_HOUSE_EFFECTS,
} from '../../src-shared/house-cards';
import { say, t } from '../../src-shared/language/page';
import { Labelled } from '../sheets/parts';
import { Button, IconButton } from '../ui/buttons';

interface Props {
  effects: HouseEffect[];
  onChange(effects: HouseEffect[]): void;
}

export function CardEffects({ effects, onChange }: Props): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  const unused = HOUSE_EFFECT_IDS.filter((id) => !effects.some(({ effect }) => effect === id)).map(
    (effect): HouseEffect => ({ effect, amount: HOUSE_EFFECTS[effect].range?.usual }),
  );

  function add(effect: HouseEffect): void {
    onChange([...effects, effect]);
    setChoosing(false);
  }

  return (
    <>
      {effects.map((effect) => (
        <Chosen
          key={effect.effect}
          effect={effect}
          onAmount={(amount) =>
            onChange(effects.map((each) => (each === effect ? { ...each, amount } : each)))
          }
          onRemove={() => onChange(effects.filter((each) => each !== effect))}
        />
      ))}
      {effects.length < MOST_HOUSE_EFFECTS && (
        <Button aria-expanded={choosing} onClick={() => setChoosing(!choosing)}>
          <Labelled
            label={t('Add an effect')}
            detail={
              effects.length === 0
                ? t('Optional. Without one, the players keep the rule themselves.')
                : undefined
            }
          />
        </Button>
      )}
      {choosing &&
        unused.map((effect) => (
          <Button key={effect.effect} look="tile" class="effect-option" onClick={() => add(effect)}>
            {say(effectLabel(effect))}
          </Button>
        ))}
    </>
  );
}

interface ChosenProps {
  effect: HouseEffect;
  onAmount(amount: number): void;
  onRemove(): void;
}

function Chosen({ effect, onAmount, onRemove }: ChosenProps): JSX.Element {
  const { range } = HOUSE_EFFECTS[effect.effect];
  const words = say(effectLabel(effect));
  const amounts = range
    ? Array.from({ length: range.most - range.least + 1 }, (_, step) => range.least + step)
    : [];
  return (
    <fieldset class="effect choice" aria-label={words}>
      <p>
        <span>{words}</span>
        <IconButton icon="close" label={t('Remove this effect')} onClick={onRemove} />
      </p>
      <div>
        {amounts.map((amount) => (
          <Button key={amount} look="tile" chosen={amount === effect.amount} onClick={() => onAmount(amount)}>
            {t('{count, number}', { count: amount })}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
