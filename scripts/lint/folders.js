const within = (parent, children) => children.map((child) => `${parent}/${child}`);

/** The folders of `src/lib` that keep score. Each may import only from those before it. */
export const CORE = [
  'util',
  'rules',
  'scoring',
  'game',
  'reports',
  'advice',
  'formats',
  'words',
  'storage',
  ...within('ui/kit', [
    'styles',
    'device',
    'input',
    'navigation',
    'dice',
    'controls',
    'send',
    'page',
  ]),
  ...within('ui/app', ['updates', 'language', 'settings', 'shell']),
  ...within('ui/game', [
    'pad',
    'session',
    'advice',
    'standings',
    'corrections',
    'review',
    'sheet',
    'seats',
    'result',
    'display',
    'play',
  ]),
  ...within('ui/rules', ['card', 'editor', 'referee', 'lesson']),
  ...within('ui/library', ['players', 'setup', 'send', 'home', 'history']),
];

/** It knows nothing of games, and only the optional features use it. */
export const RELAY = { folder: 'relay', imports: ['util'] };

/** Each may import the core and the relay, but not another. Only its `ui` and its entry may import screens. */
export const FEATURES = ['sharing', 'events', 'camera'];
