import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { layers } from './scripts/lint/layers.js';

const PLAIN_TYPESCRIPT = ['src/lib/{rules,scoring,game,advice}/**'];
const WORKER_ENDS = ['src/lib/advice/{worker,adviser}.ts'];

const RUNES = ['$state', '$derived', '$effect', '$props', '$bindable', '$inspect', '$host'];
const WORKER_GLOBALS = [...Object.keys(globals.worker), 'Worker'];
const EVERY_RUNTIME = Object.keys(globals['shared-node-browser']).filter(
  (name) => !['fetch', 'navigator', 'localStorage', 'sessionStorage'].includes(name),
);

/** Forbids the runes and all of the browser's globals but those given. */
function onlyGlobals(allowed) {
  const forbidden = [...Object.keys(globals.browser), ...RUNES]
    .filter((name) => !allowed.includes(name))
    .map((name) => ({ name, message: 'The engine is plain TypeScript: no Svelte and no DOM.' }));
  return { 'no-restricted-globals': ['error', ...forbidden] };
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
    plugins: { local: { rules: { layers } } },
    rules: {
      '@typescript-eslint/no-explicit-any': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'local/layers': ['error', 'rules', 'scoring', 'game', 'advice', 'storage', 'ui', 'routes'],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: {
      // svelte-check finds undefined names, and unlike this rule it knows the DOM's types.
      'no-undef': 'off',
      'no-restricted-syntax': [
        'error',
        {
          selector: [
            'SvelteAttribute[key.name="style"]:not(:has(SvelteMustacheTag))',
            'SvelteAttribute[key.name=/^--/]',
          ].join(', '),
          message: 'The content security policy blocks this. Use a class or a style: directive.',
        },
      ],
    },
  },
  {
    files: PLAIN_TYPESCRIPT,
    rules: {
      ...onlyGlobals(EVERY_RUNTIME),
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(svelte|@sveltejs|dexie|\\$app|\\$env)(/|$)|\\.svelte(\\.[jt]s)?$',
              message: 'The engine is plain TypeScript: no Svelte and no Dexie.',
            },
          ],
        },
      ],
    },
  },
  { files: WORKER_ENDS, rules: onlyGlobals(WORKER_GLOBALS) },
);
