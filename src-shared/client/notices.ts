import type { Notice } from '../party';

/** The notice to put to the host. Playing unsaved is a standing fact, and waits for no answer. */
export const firstNotice = (notices: readonly Notice[]): Notice | undefined =>
  notices.find(({ kind }) => kind === 'disk-failing') ?? notices.find(({ kind }) => kind === 'info');
