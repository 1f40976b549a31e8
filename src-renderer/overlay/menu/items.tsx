import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { figure } from '../../../src-shared/language/figure';
import { say } from '../../../src-shared/language/page';
import { factsLine } from '../../../src-shared/menu/facts-line';
import type { Item, ItemOf } from '../../../src-shared/menu/page';
import { Button } from '../parts/button';
import { Field, Form, Row } from '../parts/fields';
import { Tips } from '../parts/tips';
import { useTv } from '../tv';
import { Pill, Strip, Tile } from './controls';
import { Deck } from './deck';
import { List } from './list';

interface Props {
  item: Item;
  /** Which of the page's groups it is in. */
  group: number;
  /** How many rows of a list fit on this page. */
  rows: number;
}

export function MenuItem({ item, group, rows }: Props): JSX.Element | null {
  switch (item.kind) {
    case 'note':
      return <p class="quiet">{say(item.text)}</p>;
    case 'button':
    case 'switch':
      return (
        <>
          <Pill control={item.control} />
          {item.control.detail && <p class="quiet plain">{factsLine(item.control.detail)}</p>}
        </>
      );
    case 'choice':
      return (
        <Row label={say(item.label)}>
          {item.options.map((control, index) => (
            <Pill key={index} control={control} />
          ))}
        </Row>
      );
    case 'explained':
      return (
        <div class="explained">
          {item.options.map((control, index) => (
            <Strip key={index} control={control} look="option" />
          ))}
        </div>
      );
    case 'tiles':
      return (
        <div class="tiles">
          {item.controls.map((control, index) => (
            <Tile key={index} control={control} index={index} />
          ))}
        </div>
      );
    case 'list':
      return <List {...item} size={rows} group={group} />;
    case 'slider':
      return <Slider {...item} />;
    case 'form':
      return <Fields {...item} />;
    case 'deck':
      return <Deck {...item} />;
    case 'tips':
      return <Tips tips={item.tips} />;
    case 'card-editor':
    case 'card-files':
      return null;
  }
}

function Slider({ label, fullLabel, value, action }: ItemOf<'slider'>): JSX.Element {
  const { run } = useTv();
  return (
    <Row label={say(label)}>
      <input
        type="range"
        dir="ltr"
        aria-label={say(fullLabel)}
        step={5}
        value={value}
        style={{ '--level': `${value}%` }}
        onInput={(event) => run(action(event.currentTarget.valueAsNumber))}
      />
      <b class="level">{figure(value)}</b>
    </Row>
  );
}

function Fields({ fields, submit, action }: ItemOf<'form'>): JSX.Element {
  const { run } = useTv();
  const [values, setValues] = useState(fields.map(({ initial }) => initial));
  return (
    <Form look="fields" onSubmit={() => values[0] && run(action(values))}>
      {fields.map(({ label, secret }, index) => (
        <Field
          key={index}
          label={say(label)}
          secret={secret}
          value={values[index] ?? ''}
          onInput={(typed) => setValues(values.map((old, each) => (each === index ? typed : old)))}
        />
      ))}
      <Button off={!values[0]}>{say(submit)}</Button>
    </Form>
  );
}
