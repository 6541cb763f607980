import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['dist/'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'max-lines': ['error', 300],
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: 'Text stays text: build elements with dom.js.',
        })),
      ],
    },
  },
  { files: ['page/**'], languageOptions: { globals: globals.browser } },
  // These run in Node, and hand functions to the browser.
  {
    files: ['tests/**', 'tools/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
