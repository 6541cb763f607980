import { type Signal, useSignal } from '@preact/signals';
import type { AppView, Level, Opponent } from 'draughts-js/generated/app.js';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { engineModule } from '../../modules.ts';
import { Choice, Segments } from '../../widgets/fields.tsx';
import { t } from '../../words.ts';
import { type MasterLevel, isMaster } from '../levels.ts';

interface Props {
  view: AppView;
  /** Undefined for two players. */
  chosen: Signal<Opponent | undefined>;
  offersTwoPlayers?: boolean;
}

/** The choice of a level, with Master's strength. */
export function OpponentField({ view: { lastLevel, statistics }, chosen, offersTwoPlayers }: Props): JSX.Element {
  const levels = statistics.map(({ level }) => level);
  const strength = useSignal<MasterLevel>(isMaster(lastLevel) ? lastLevel : 'master-1');
  const lacksEngine = useSignal(false);
  const hasMaster = isMaster(chosen.value);
  // A game that Master cannot answer would have to be given up, so say it beforehand.
  useLayoutEffect(() => {
    lacksEngine.value = false;
    if (hasMaster) engineModule().catch(() => (lacksEngine.value = true));
  }, [chosen.value]);

  const offer = (name: string, about: string, level: Opponent | undefined) => (
    <Choice
      group="opponent"
      name={name}
      about={about}
      value={chosen.value === level}
      onChange={() => (chosen.value = level)}
    />
  );
  const strengths = levels.filter(isMaster).map((value, at) => ({
    value,
    name: `${at + 1} ${t(`new-${value}`)}`,
    content: [`${at + 1} `, <small>{t(`new-${value}`)}</small>],
  }));
  return (
    <fieldset>
      <legend>{t('new-opponent')}</legend>
      {levels
        .filter((level): level is Level => !isMaster(level))
        .map((level) => offer(t('level', { level }), t(`new-about-${level}`), level))}
      {offer(t('new-master'), t('new-about-master'), strength.value)}
      {hasMaster && (
        <Segments
          label={t('new-strength')}
          options={strengths}
          value={strength.value}
          onChange={(level) => (chosen.value = strength.value = level)}
        />
      )}
      {hasMaster && lacksEngine.value && (
        <p class="problem" role="status">
          {t('engine-failed')}
        </p>
      )}
      {offersTwoPlayers && offer(t('mode-two_players'), t('new-about-two-players'), undefined)}
    </fieldset>
  );
}
