import type { JSX } from 'preact';
import type { Words } from '../words.ts';
import { IconButton } from './buttons.tsx';

const STEPS = ['first', 'previous', 'next', 'last'] as const;

export type Step = (typeof STEPS)[number];

/** The steps by the keys that take them. */
export const STEP_KEYS: Record<string, Step | undefined> = {
  Home: 'first',
  ArrowLeft: 'previous',
  ArrowRight: 'next',
  End: 'last',
};

interface Props {
  words: Words;
  canGoBack: boolean;
  canGoOn: boolean;
  onStep: (step: Step) => void;
}

/** The buttons that go back and forth through moves. */
export function StepButtons({ words, canGoBack, canGoOn, onStep }: Props): JSX.Element {
  return (
    <>
      {STEPS.map((step, at) => (
        <IconButton
          icon={step}
          label={words.say(`step-${step}`)}
          enabled={at < 2 ? canGoBack : canGoOn}
          onClick={() => onStep(step)}
        />
      ))}
    </>
  );
}
