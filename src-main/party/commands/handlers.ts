/** Every command that changes the party, and who may give it. */

import type { Command } from '../../../src-shared/protocol';
import type { Actor, PartyState } from '../model/state';
import { aim } from './aim';
import * as game from './game';
import * as houseCards from './house-cards';
import * as membership from './membership';
import { move } from './move';
import {
  type CommandOf,
  forHosts,
  forMembers,
  forRoom,
  type Handler,
  type Outcome,
  type World,
} from './outcome';
import * as screen from './screen';
import * as seating from './seating';
import * as social from './social';
import * as upkeep from './upkeep';

/** These only read the party, or pass through it to the store or the network: see runtime/errands.ts. */
export type ErrandType =
  | 'list-games'
  | 'pick-address'
  | 'set-locale'
  | 'list-rules'
  | 'list-history'
  | 'list-regulars'
  | 'my-record'
  | 'rename-regular'
  | 'merge-regulars'
  | 'forget-regular';
type HandledType = Exclude<Command['type'], ErrandType>;

const HANDLERS: { [Type in HandledType]: Handler<Type> } = {
  join: membership.join,
  rename: membership.rename,
  'ask-seat': seating.askSeat,
  'cancel-ask': seating.cancelAsk,
  'answer-request': seating.answerRequest,
  reel: screen.steerReel,
  'skip-to-end': forRoom(game.skipToEnd),
  highlights: forRoom(screen.highlights),

  move: forMembers(move),
  aim: forMembers(aim),
  coach: forMembers(membership.coach),
  cheer: forMembers(social.cheer),
  leave: forMembers(membership.leave),
  'pick-emblem': forMembers(membership.pickEmblem),
  'claim-host': forMembers(membership.claimHost),
  'want-seat': forMembers(seating.wantSeat),
  'take-back': forMembers(seating.takeBack),
  react: forMembers(social.react),
  predict: forMembers(social.predict),
  'show-cards': forMembers(social.showCards),

  start: forHosts(game.start),
  'end-game': forHosts(game.endGame),
  'new-evening': forHosts(game.newEvening),
  configure: forHosts(game.configure),
  pause: forHosts(game.pause),
  lock: forHosts(membership.lock),
  remove: forHosts(membership.remove),
  'make-host': forHosts(membership.makeHost),
  'add-bot': forHosts(seating.addBot),
  'stand-in': forHosts(seating.standIn),
  reorder: forHosts(seating.reorder),
  swap: forHosts(seating.swap),
  show: forHosts(screen.show),
  teach: forHosts(screen.teach),
  replay: forHosts(screen.replay),

  'reel-to': forHosts(screen.jumpReel),
  'save-card': forHosts(houseCards.saveCard),
  'delete-card': forHosts(houseCards.deleteCard),
  'import-cards': forHosts(houseCards.importCards),
  'export-cards': forHosts(houseCards.exportCards),
  'set-wifi': forHosts(upkeep.setWifi),
  dismiss: forHosts(upkeep.dismiss),
  'play-unsaved': forHosts(upkeep.playUnsaved),
};

export function handle<Type extends HandledType>(
  state: PartyState,
  type: Type,
  command: CommandOf<Type>,
  from: Actor,
  world: World,
): Outcome {
  return HANDLERS[type](state, command, from, world);
}
