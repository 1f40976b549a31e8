/** The chapters of the phone tour that play through every decision. */
import { typed } from '../support/phone-page';
import { playCards } from '../support/scripted-seats';

const OTHERS = [1, 2, 3, 4, 5];
const NINE_OTHERS = [...OTHERS, 6, 7, 8, 9];
const ROSE = playCards('rose');
const PASS = { type: 'pass' };
const bid = (amount) => ({ type: 'bid', amount });
const flip = (stack) => ({ type: 'flip', stack });
const warning = (amount) => ['Your own stack would lose a bid of {amount}.', { amount }];
const moreRoses = (left) => ['{left, plural, one {One more Rose} other {# more Roses}}', { left }];

export const HOUSE_CARD = { name: 'Eye <i>contact</i>', text: 'Look the owner in the eye before you flip.' };

export async function aWin({ party, host, names, start, see, sheet }) {
  const seats = await start(['body-count'], { firstTo: 2 });
  const guest = await party.join(names[10]);
  await host.choose('Rose', 'Rose');
  await see('play', host, 'The last one you chose goes on top.');
  await host.confirm();
  await seats.move([1, 2], ROSE);
  await see('watching', host, ['{names} to play', { names: [names[3]] }]);
  await seats.move([3, 4, 5], ROSE);
  await see('play-or-open', host, 'Your turn');
  await host.play('Rose');
  await seats.move([1], bid(2));
  await see('audience', guest, 'Will the challenger make it?');
  await seats.move([2, 3, 4, 5], PASS);
  await host.pick(4);
  await see('bid', host, ['Beat a bid of {amount}?', { amount: 2 }]);
  await host.confirm();
  await seats.move(OTHERS, PASS);
  await see('flip-own', host, 'Flip your stack');
  await host.flipOwn(3);
  await host.tap(typed(names[2]));
  await see('flip', host, moreRoses(1));
  await see('audience-flips', guest);
  await sheet('history', 'Latest first', 'History');
  await host.confirm();

  await see('play-after-round', host, 'Your turn');
  await host.play('Rose');
  await seats.move(OTHERS, ROSE);
  await host.tap('Open the bidding');
  await host.pick(2);
  await see('open-match-point', host);
  await host.confirm();
  await seats.move(OTHERS, PASS);
  await host.flipOwn(1);
  await host.tap(typed(names[1]));
  await host.confirm();
  await see('won', host, 'You win!');
  await see('over-audience', guest, 'Recap and scores');
  await sheet('recap', 'Tonight', 'Recap and scores');
  await sheet('record', 'Rating', 'Menu', 'My record');
  await host.tap('Recap and scores');
  await host.button('Save as a picture').first().tap();
  await see('moment', host, 'Download the picture');
}

export async function aLoss({ host, names, start, see }) {
  const seats = await start(['double-jeopardy']);
  await host.tap('Menu', 'What each decision means. Only you see them.', 'Close');
  await host.play('Rose');
  await seats.move(OTHERS, ROSE);
  await see('play-hints', host, 'Your turn');
  await host.play('Skull');
  await seats.move([1], bid(7), flip(1));
  await seats.aim(1, { stack: 0 });
  await see('hovered', host, ['{name}’s hand is over your card', { name: names[1] }]);
  await seats.move([1], flip(0));
  await host.tap(['Card {number}', { number: 2 }]);
  await see('take', host, 'Take a card');
  await host.confirm();
  await see('may-show', host, 'Show my last stack');
  await host.tap('Show my last stack');
  await host.toasts.waitFor();
  await see('shown', host);

  await seats.move(OTHERS, ROSE);
  await host.play('Skull');
  await seats.move(OTHERS, ROSE);
  await host.tap('Open the bidding');
  await host.pick(11);
  await see('open-warned', host, warning(11));
  await host.confirm();
  await host.flipOwn(1);
  await host.choose('Dud');
  await see('discard', host, 'Give up a card');
  await host.confirm();
  await host.giveUp('Rose');
  await see('coached', host, 'Your turn');

  await host.tap('Menu', 'What each decision means. Only you see them.', 'Privacy mode', 'Close');
  await see('privacy', host, 'Hold your cards to see them');
  await host.tap('Menu', 'Cards face up', 'Close');
  for (const discards of [2, 0]) {
    await host.play('Skull');
    if (discards) await see('lost-cards', host, 'Lost');
    await seats.move(OTHERS, ROSE);
    if (discards) await host.tap('Open the bidding');
    await host.bid(6);
    await host.flipOwn(1);
    for (let left = discards; left > 0; left--) await host.giveUp('Rose');
  }
  await host.tap(typed(names[1]));
  await see('appoint', host, 'Who starts?');
  await host.confirm();

  for (const round of [1, 2]) {
    await seats.move(OTHERS, ROSE);
    await seats.move([1], bid(2));
    await host.tap('Makes it');
    if (round === 2) await see('out', host, 'Makes it');
    await seats.move([2, 3, 4, 5], PASS);
    await seats.move([1], flip(1), flip(2));
  }
  await see('over', host, 'Tonight');
}

export async function aCrowdedTable({ host, names, start, see }) {
  const seats = await start([
    'bottoms-up',
    'golden-gun',
    'market-surplus',
    'x-ray',
    'earthquake',
    'sealed-bids',
    'quick-draw',
  ]);
  await host.play('Rose', 'Rose');
  await seats.move(OTHERS, playCards('skull', 'dud', 'rose', 'rose', 'rose'));
  await seats.move([5], PASS);
  await host.play('Rose');
  await see('open-or-end', host, 'End my turn');
  await host.tap('End my turn');
  await seats.move([1], bid(2));
  await host.pick(20);
  await see('sealed', host, ['Beat {amount} in secret?', { amount: 2 }]);
  await host.confirm();
  await see('sealed-waiting', host, ['Your sealed answer: {amount}', { amount: 20 }]);
  await seats.move([2, 3, 4, 5], PASS);
  await see('flip-or-peek', host, 'Stack, order unknown');
  // Bottoms Up makes each flip a choice, until one card is left.
  for (const left of [19, 18, 17]) {
    await host.tap('Flip your top card');
    await host.text(moreRoses(left)).waitFor();
  }
  await host.tap(typed(names[2]));
  await host.move.locator('.ways button').nth(3).tap();
  await see('flip-ways', host);
  await host.move.locator('.ways button').last().tap();
  await host.confirm();
  await see('peeked', host, 'Peeked');
}

export async function aTableChooses({ party, host, names, start, see, sheet }) {
  await party.tv.must({ type: 'save-card', card: HOUSE_CARD });
  const { id } = await party.tv.until(({ rules }) => rules.find(({ house }) => house));
  const deck = [id, 'underdog', 'heavy-crown', 'body-count', 'open-casket', 'late-bloomer'];
  const seats = await start([], { deck, ruleEvery: 1, ruleChoice: true, mostRules: 1, suddenDeath: 2 });
  const guest = await party.join(names[10]);
  await host.play('Skull');
  await seats.move(OTHERS, ROSE);
  await host.open(6);
  await host.flipOwn(1);
  await host.giveUp('Dud');
  await guest.page.locator('.offered').first().tap();
  await guest.page.locator('.offered[aria-pressed=true]').waitFor();
  await see('cheer', guest, 'Cheer for a card');
  await host.move.getByRole('button').nth(1).tap();
  await see('choose', host, 'Choose a new rule');
  await host.confirm();
  await see('sudden-death', host, 'Sudden death: one won challenge wins');
  await sheet('rules-options', 'In play', ['Rules ({count})', { count: 1 }]);
}

export async function tenSeats({ host, names, start, see }) {
  const seats = await start([], { seats: 10 }, () => see('lobby-ten', host, typed(names[9])));
  await host.tap('Menu', 'What each decision means. Only you see them.', 'Close');
  await host.play('Skull', 'Dud', 'Rose', 'Rose');
  await seats.move([1, 2, 3], playCards('skull', 'dud', 'rose', 'rose', 'rose'));
  await see('watching-ten', host, ['{names} to play', { names: [names[4]] }]);
  await seats.move(NINE_OTHERS.slice(3), playCards('skull', 'dud', 'rose', 'rose', 'rose'));
  await host.play('Rose');
  await seats.move([1], bid(2));
  await seats.move([2, 3, 4], PASS);
  await seats.move([5], bid(3));
  await seats.move([6, 7, 8, 9], PASS);
  await host.pick(12);
  await see('bid-ten-warned', host, warning(12));
  await host.tap('Menu', 'What each decision means. Only you see them.', 'Close');
  await host.pick(50);
  await see('bid-fifty', host, ['Bid {amount}', { amount: 50 }]);
  await host.confirm();
  await see('flip-ten', host, 'Flip your stack');
}

export async function tenSeatsUnderRules({ party, host, names, start, see }) {
  const pinned = ['high-stakes', 'body-count', 'bottoms-up', 'golden-gun'];
  const seats = await start(pinned, { seats: 10, suddenDeath: 1 });
  const guest = await party.join(names[10]);
  await host.play('Rose');
  await seats.move(NINE_OTHERS, playCards('rose', 'rose', 'rose'));
  await see('audience-ten', guest, 'Predict once bidding opens');
  await host.tap('Open the bidding');
  await see('open-ten', host, 'Choose a bid');
  await host.bid(2);
  await seats.move([1], bid(4));
  await see('watching-ten-bids', host, ['The bid is {amount}', { amount: 4 }]);
  await seats.move(NINE_OTHERS.slice(1), PASS);
  await host.pick(20);
  await see('bid-ten-ruled', host, ['Bid {amount}', { amount: 20 }]);
  await host.confirm();
  await seats.move(NINE_OTHERS, PASS);
  await see('flip-ten-own', host, 'Flip your top card');
  await host.confirm();
  await host.text(moreRoses(19)).waitFor();
  await host.tap(typed(names[9]));
  await host.move.locator('.ways button').last().tap();
  await see('flip-ten-ways', host);
  await see('audience-ten-flips', guest);
}

export async function aSharedPhone({ party, host, names, see }) {
  await party.join(names[0], host);
  await host.tap('Menu', 'Add a player on this phone');
  await see('add-player', host, 'They get a seat of their own, and you pass the phone.');
  await host.join(names[1]);
  await party.scripted(names[2]);
  await host.page.locator('.sharers').waitFor();
  await see('lobby-shared', host);
  await party.tv.must({ type: 'configure', settings: { mode: 'classic' } });
  await host.startGame();
  await see('hand-over', host, 'Pass the phone');
  const spare = await party.phone();
  await spare.visit(party.program.joinUrl);
  await spare.tap('I was already playing', typed(names[1]));
  await see('hand-over-asked', host, 'Allow');
  await host.tap('Refuse', 'Menu');
  await see('menu-shared', host, 'Host tools');
  await host.tap('Leave the party');
  await see('leave-shared', host, 'Leave?');
  await host.tap('Close');
  for (const name of names.slice(0, 2)) {
    await host.tap(['I’m {name}', { name }]);
    await host.play('Rose');
  }
  await see('watching-shared', host, ['{name}’s cards', { name: names[0] }]);
  await party.tv.must({ type: 'stand-in', player: party.tv.state.party.players[1].id, level: 'easy' });
  await see('stand-in-shared', host, ['A bot is minding {name}’s seat.', { name: names[1] }]);
}
