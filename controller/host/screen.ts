import type { MenuScreen } from '../../src-shared/menu/act';
import type { Phone } from '../phone';

/** Each page of the host's menu is one of the phone's sheets. */
export const menuScreen = ({ send, sheets }: Phone): MenuScreen => ({
  send,
  open: (place) => sheets.open({ host: place }),
  back: sheets.back,
  close: sheets.closeAll,
});
