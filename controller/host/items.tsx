import type { JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { say, t } from '../../src-shared/language/page';
import type { Control, Item, ItemOf } from '../../src-shared/menu/page';
import { usePhone } from '../phone';
import { RuleCard } from '../sheets/rules';
import { Button } from '../ui/buttons';
import { CardEditor } from './card-editor';
import { CardFiles } from './card-files';
import { IconOnly, PlainButton, RunContext, Strip, Tile } from './controls';

/** Far past any name, and short enough for one message: the host says what is too long. */
const MOST_CHARACTERS = 400;

const strips = (controls: Control[]): JSX.Element[] =>
  controls.map((control, index) => <Strip key={index} control={control} />);

const options = (controls: Control[]): JSX.Element[] =>
  controls.map((control, index) => <PlainButton key={index} control={control} look="tile" />);

export function MenuItem({ item }: { item: Item }): JSX.Element {
  switch (item.kind) {
    case 'note':
      return <p class="note">{say(item.text)}</p>;
    case 'button':
      return item.control.tone ? <PlainButton control={item.control} /> : <Strip control={item.control} />;
    case 'switch':
      return <Strip control={item.control} class="switch" />;
    case 'choice':
      return (
        <fieldset class="choice">
          <legend>{say(item.label)}</legend>
          <div>{options(item.options)}</div>
        </fieldset>
      );
    case 'explained':
      return (
        <fieldset class="column" aria-label={say(item.label)}>
          {strips(item.options)}
        </fieldset>
      );
    case 'tiles':
      return (
        <div class="host-tiles">
          {item.controls.map((control) => (
            <Tile key={say(control.label)} control={control} />
          ))}
        </div>
      );
    case 'list':
      return <List {...item} />;
    case 'slider':
      return <Slider {...item} />;
    case 'form':
      return <Fields {...item} />;
    case 'deck':
      return <Deck {...item} />;
    case 'tips':
      return (
        <>
          {item.tips.map(({ lead, text }, index) => (
            <p key={index} class="tip">
              <b>{say(lead)}</b> {say(text)}
            </p>
          ))}
        </>
      );
    case 'card-editor':
      return <CardEditor id={item.id} />;
    case 'card-files':
      return <CardFiles />;
  }
}

function List({ rows, empty }: ItemOf<'list'>): JSX.Element {
  if (rows.length === 0 && empty) return <p class="note">{say(empty)}</p>;
  return (
    <>
      {rows.map((row, index) => (
        <div key={row.key ?? index} class="list-row">
          <Strip control={row} />
          {row.extras?.map((control) => (
            <IconOnly key={control.icon} control={control} />
          ))}
        </div>
      ))}
    </>
  );
}

function Deck({ presets, cards }: ItemOf<'deck'>): JSX.Element {
  return (
    <>
      <h2>{t('Presets')}</h2>
      {strips(presets)}
      <h2>{t('Every card')}</h2>
      <p class="note">{t('Cards in the deck turn up at random. A pinned card is in play from the start.')}</p>
      {cards.map(({ rule, standing, choices }) => (
        <RuleCard key={rule.id} rule={rule} faded={standing === 'out'}>
          <fieldset class="choice" aria-label={rule.name}>
            <div>{options([choices.out, choices.deck, choices.pinned])}</div>
          </fieldset>
        </RuleCard>
      ))}
    </>
  );
}

/** A drag is sent once, when the finger lifts. */
function Slider({ label, value, action }: ItemOf<'slider'>): JSX.Element {
  const run = useContext(RunContext);
  const { online } = usePhone();
  const [dragged, setDragged] = useState<number | null>(null);
  return (
    <label>
      {say(label)}
      <input
        type="range"
        step={5}
        value={dragged ?? value}
        disabled={!online}
        onInput={(event) => setDragged(event.currentTarget.valueAsNumber)}
        onChange={(event) => {
          run(action(event.currentTarget.valueAsNumber));
          setDragged(null);
        }}
      />
    </label>
  );
}

function Fields({ fields, submit, action }: ItemOf<'form'>): JSX.Element {
  const run = useContext(RunContext);
  const { online } = usePhone();
  const [values, setValues] = useState(fields.map(({ initial }) => initial));
  return (
    <form
      class="column"
      onSubmit={(event) => {
        event.preventDefault();
        run(action(values));
      }}
    >
      {fields.map(({ label }, index) => (
        <label key={index}>
          {say(label)}
          <input
            dir="auto"
            autocomplete="off"
            autocapitalize="off"
            autocorrect="off"
            spellcheck={false}
            maxLength={MOST_CHARACTERS}
            value={values[index]}
            onInput={({ currentTarget: { value } }) =>
              setValues(values.map((old, each) => (each === index ? value : old)))
            }
          />
        </label>
      ))}
      <Button type="submit" disabled={!online || !values[0]}>
        {say(submit)}
      </Button>
    </form>
  );
}
