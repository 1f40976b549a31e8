/** The entry of the script for what a lone player in a party of up to six does not need for a first move. */
export { Appoint } from './decisions/appoint';
export { Cheer, Choose } from './decisions/choose';
export { Discard } from './decisions/discard';
export { Flip } from './decisions/flip';
export { Take } from './decisions/take';
export { Offers } from './host/offers';
export { Ending } from './screens/ending';
export { HandOver, PhoneSharers } from './screens/hand-over';
export { Onlooker, SeatWish } from './screens/onlooker';
