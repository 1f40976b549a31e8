import { RULE_TEXTS } from '../../../src-main/game/deck';
import { EMBLEMS } from '../../../src-shared/party';
import { game } from '../../support/game';
import { playOut } from '../../support/playout';

export const NAMES = ['Ana', 'Bo', 'Chidi', 'Dee', 'Eli', 'Femi'];
export const FIGURES = NAMES.map((name, seat) => ({ name, emblem: EMBLEMS[seat] }));

function moveOf(verb, words) {
  const details = {
    play: { cards: words },
    bid: { amount: Number(words[0]) },
    flip: { stack: NAMES.indexOf(words[0]), ...(words[1] && { use: words[1] }) },
    discard: { card: words[0] },
    take: { index: 0 },
  };
  return { type: verb, ...details[verb] };
}

/** Plays moves written as "Ana play rose, Bo bid 2, Bo flip Ana", since recaps speak of names. */
export function toldGame(setup, story) {
  const lines = story.split(',').map((line) => line.trim().split(' '));
  return lines.reduce(
    (told, [name, verb, ...words]) => told.move(NAMES.indexOf(name), moveOf(verb, words)),
    game({ mode: 'classic', ...setup }),
  ).beats;
}

/** `changes` has, by seat, who took it and at which beat. `madeFor` tells a stand-in's beats. */
export const storyGame = (beats, changes = {}, madeFor = (_beat) => false) => ({
  beats,
  occupantAt(beat, seat) {
    const { name = NAMES[seat] } = beat >= changes[seat]?.from ? changes[seat] : {};
    return { id: name, name, emblem: EMBLEMS[seat] };
  },
  isOwnMove: (beat) => !madeFor(beat),
});

export function randomGame(seed) {
  const mode = seed % 3 ? 'skrull' : 'classic';
  const deck = mode === 'skrull' ? RULE_TEXTS.map(({ id }) => id) : [];
  return playOut({ mode, players: 3 + ((seed >> 1) % 4), deck, ruleEvery: 1 }, seed).beats;
}
