import { render } from 'preact';
import { App } from './app.js';
import { guardAgainstDoublePresses } from './ui/double-press.js';

guardAgainstDoublePresses();
render(<App />, document.getElementById('app')!);
