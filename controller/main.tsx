import { render } from 'preact';
import { startWithLanguage } from '../src-shared/language/page';
import { guardTaps } from '../src-shared/taps';
import { App } from './app';
import { watchTouches } from './buzz';
import { keepTextFresh } from './fresh-text';
import { recall, remember } from './memory';
import './fonts/fonts.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/reactions.css';
import './styles/shell.css';
import './styles/cards.css';
import './styles/screens.css';
import './styles/roster.css';
import './styles/decisions.css';
import './styles/crowded.css';
// Here rather than with the sheets: a style that failed to load would never be asked for again.
import './styles/sheets.css';
import './host/host.css';
import './styles/sideways.css';
import './styles/zoomed.css';

remember();
watchTouches();
keepTextFresh();
guardTaps(document.body);
startWithLanguage(() => render(<App />, document.body), recall().locale);
