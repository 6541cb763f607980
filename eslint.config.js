import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

const MARKUP = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];
const TEXT_STAYS_TEXT = 'Text stays text: draw it with JSX.';

export default typescript.config(
  { ignores: ['**/dist/', '**/generated/', '**/target/'] },
  js.configs.recommended,
  {
    files: ['**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    rules: {
      eqeqeq: 'error',
      'max-lines': ['error', 360],
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'no-restricted-properties': ['error', ...MARKUP.map((property) => ({ property, message: TEXT_STAYS_TEXT }))],
      'no-restricted-syntax': [
        'error',
        { selector: 'JSXAttribute[name.name=dangerouslySetInnerHTML]', message: TEXT_STAYS_TEXT },
      ],
    },
  },
  // These run in Node.js, and hand functions to the browser.
  { files: ['**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
);
