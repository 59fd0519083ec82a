import { render } from 'preact';
import { guardAgainstDoublePresses } from '../ui/double-press.js';
import { AdminApp } from './app.js';

guardAgainstDoublePresses();
render(<AdminApp />, document.getElementById('app')!);
