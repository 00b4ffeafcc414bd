import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { CORE } from './scripts/lint/folders.js';
import { oneWayImports } from './scripts/lint/one-way-imports.js';

/** All of this is plain TypeScript, with no framework, browser or wording. */
const ENGINE = [
  ...CORE.slice(0, CORE.indexOf('words')).map((folder) => `src/lib/${folder}/**/*.ts`),
  'src/lib/sharing/{protocol,formats}/*.ts',
  'src/lib/events/{.,draw,formats,roster}/!(index).ts',
];
const WORKER_ENDS = [
  'src/lib/advice/advice-worker.ts',
  'src/lib/util/{worker,after-paint,steady-timer,timer-worker}.ts',
];

const RUNES = ['$state', '$derived', '$effect', '$props', '$bindable', '$inspect', '$host'];
const WORKER_GLOBALS = [...Object.keys(globals.worker), 'Worker'];
const EVERY_RUNTIME = Object.keys(globals['shared-node-browser']).filter(
  (name) => !['fetch', 'navigator', 'localStorage', 'sessionStorage'].includes(name),
);

const NO_FRAMEWORK = {
  regex: '^(svelte|@sveltejs|dexie|\\$app|\\$env|\\$messages)(/|$)|\\.svelte(\\.[jt]s)?$',
  message: 'The engine is plain TypeScript: no Svelte, no Dexie and no wording.',
};
const NO_DATABASE = {
  regex: '^dexie$|/database/(database|stored-games)$',
  message: 'A game in play reaches its storage through a GameStore.',
};
const NO_RULES = {
  regex: '^\\$lib/game/(reduce|changes/|turn/(turn|position|apply-tap|dice-taps)$)',
  allowTypeImports: true,
  message: 'A component is handed what is allowed, by a view or a preview, and applies no rule.',
};

const PLAIN_WRITING = [
  {
    selector: 'AssignmentExpression[left.type="ArrayPattern"]',
    message: 'Assign one thing at a time.',
  },
  {
    selector:
      ':matches(IfStatement, ConditionalExpression, WhileStatement) > .test:matches(AssignmentExpression, UpdateExpression, :has(AssignmentExpression, UpdateExpression))',
    message: 'A condition has no effects.',
  },
];
const IN_THE_CATALOGUE = 'Words belong in the catalogue, src/lib/words/languages/en.json.';
const MARKUP = [
  {
    selector:
      'SvelteAttribute[key.name="style"]:not(:has(SvelteMustacheTag)), SvelteAttribute[key.name=/^--/]',
    message: 'The content security policy blocks this. Use a class or a style: directive.',
  },
  {
    selector: [
      ':not(SvelteStyleElement) > SvelteText[value=/[A-Za-z]/]',
      'SvelteAttribute[key.name=/^(aria-label|label|legend|placeholder|title|heading|text|alt)$/] > SvelteLiteral[value=/[A-Za-z]/]',
    ].join(', '),
    message: IN_THE_CATALOGUE,
  },
];

/** Words that start with a capital or end with a stop, as class names and codes never do. */
const SENTENCE = String.raw`/^\s*[A-Z][a-z]* | [a-z]+[.!?…]$/`;
const WORDING = {
  selector: `:matches(Literal[value=${SENTENCE}], TemplateElement[value.raw=${SENTENCE}]):not(NewExpression[callee.name=/Error$/] *)`,
  message: IN_THE_CATALOGUE,
};

/** Forbids the runes and all of the browser's globals but those given. */
function onlyGlobals(allowed) {
  const forbidden = [...Object.keys(globals.browser), ...RUNES]
    .filter((name) => !allowed.includes(name))
    .map((name) => ({ name, message: 'The engine is plain TypeScript: no Svelte and no DOM.' }));
  return { 'no-restricted-globals': ['error', ...forbidden] };
}

function noImports(pattern) {
  return { 'no-restricted-imports': ['error', { patterns: [pattern] }] };
}

export default defineConfig(
  globalIgnores(['.svelte-kit', 'build', 'test-results', 'playwright-report']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
      // Links are made by one helper over resolve(), which this rule cannot see through.
      'svelte/no-navigation-without-resolve': 'off',
    },
  },
  { ignores: ['src/**'], languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.{ts,svelte}'],
    languageOptions: { globals: globals.browser },
    rules: {
      '@typescript-eslint/no-explicit-any': 'error',
      '@typescript-eslint/consistent-type-imports': [
        'error',
        { fixStyle: 'inline-type-imports', disallowTypeAnnotations: false },
      ],
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-syntax': ['error', ...PLAIN_WRITING, ...MARKUP, WORDING],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // svelte-check finds undefined names, and unlike this rule it knows the DOM's types.
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['src/lib/**/*.{ts,svelte}'],
    plugins: { farkle: { rules: { 'one-way-imports': oneWayImports } } },
    rules: { 'farkle/one-way-imports': 'error' },
  },
  { files: ENGINE, rules: { ...noImports(NO_FRAMEWORK), ...onlyGlobals(EVERY_RUNTIME) } },
  {
    files: ['src/lib/storage/play/{active-game.svelte,game-saver}.ts'],
    rules: noImports(NO_DATABASE),
  },
  { files: ['src/lib/**/*.svelte'], rules: noImports(NO_RULES) },
  // The English names here are data that an old format stored.
  {
    files: ['src/lib/formats/format-1.ts'],
    rules: { 'no-restricted-syntax': ['error', ...PLAIN_WRITING] },
  },
  { files: WORKER_ENDS, rules: onlyGlobals(WORKER_GLOBALS) },
);
