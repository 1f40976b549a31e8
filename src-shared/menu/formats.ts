/** The formats as controls. It is in the phone's first download, so it stays small. */
import type { Message } from '../language/message';
import { FORMATS, formatOf, type PartyView } from '../party';
import { type Control, configure } from './page';

export const formatControls = ({ settings }: PartyView): (Control & { detail: Message })[] =>
  FORMATS.map((format) => ({
    key: format.id,
    label: format.name,
    detail: settings.mode === 'classic' ? format.classicLine : format.line,
    chosen: format === formatOf(settings),
    action: configure(format.settings),
  }));
