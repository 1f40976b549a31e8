import { render } from 'preact';
import { loadLanguage } from '../src-shared/language/page';
import { guardTaps } from '../src-shared/taps';
import { App } from './app';
import { watchTouches } from './buzz';
import { recall } from './memory';
import './styles/base.css';
import './styles/controls.css';
import './styles/shell.css';
import './styles/cards.css';
import './styles/screens.css';
import './styles/decisions.css';
// Here rather than with the sheets: a style that failed to load would never be asked for again.
import './styles/sheets.css';

watchTouches();
guardTaps(document.body);
loadLanguage(recall().locale).then(() => render(<App />, document.body));
