import type { Notice, PartyView } from '../party';

/** The notice to put to the host. Playing unsaved is a standing fact, and waits for no answer. */
export const firstNotice = (notices: readonly Notice[]): Notice | undefined =>
  notices.find(({ kind }) => kind === 'disk-failing') ?? notices.find(({ kind }) => kind === 'info');

/** The host stops the turn timer through a pause, and while it cannot save a move. */
export const isTimerHeld = ({ paused, notices }: PartyView): boolean =>
  paused || firstNotice(notices)?.kind === 'disk-failing';
