import { render } from 'preact';
import { App } from './app.js';
import { PreferencesProvider } from './preferences.js';

render(
  <PreferencesProvider>
    <App />
  </PreferencesProvider>,
  document.getElementById('app')!,
);
