import type { Command } from '../../../src-shared/protocol';
import type { Outcome } from '../refusal';
import type { Room } from '../room';
import type { Visitor } from '../visitors';
import * as game from './game';
import { type CommandOf, forHosts, forMembers, type Handler } from './handler';
import * as membership from './membership';
import * as screen from './screen';
import * as seating from './seating';
import * as social from './social';
import * as upkeep from './upkeep';

/** Every command, and who may give it. */
const HANDLERS: { [Type in Command['type']]?: Handler<Type> } = {
  join: membership.join,
  rename: membership.rename,
  'ask-seat': seating.askSeat,
  'cancel-ask': seating.cancelAsk,

  move: forMembers(game.move),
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
  'answer-request': forHosts(seating.answerRequest),
  show: forHosts(screen.show),
  teach: forHosts(screen.teach),
  'list-games': forHosts(screen.listGames),
  replay: forHosts(screen.replay),
  reel: forHosts(screen.steerReel),
  'reel-to': forHosts(screen.jumpReel),
  'pick-address': forHosts(upkeep.pickAddress),
  'set-wifi': forHosts(upkeep.setWifi),
  dismiss: forHosts(upkeep.dismiss),
  'play-unsaved': forHosts(upkeep.playUnsaved),
};

export function dispatch<Type extends Command['type']>(
  room: Room,
  type: Type,
  command: CommandOf<Type>,
  from: Visitor,
): Outcome {
  return HANDLERS[type]?.(room, command, from);
}
