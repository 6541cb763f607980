import { type Signal, signal } from '@preact/signals';
import { type AppView, type GameRequest, openings } from 'draughts-js/generated/app.js';
import type { JSX } from 'preact';
import { Answers, openDialog } from '../../widgets/dialog.tsx';
import { Choice, type Option, Select } from '../../widgets/fields.tsx';
import { t } from '../../words.ts';
import { OpponentField } from './opponent.tsx';
import { TournamentField, chosenTournament, rememberChoices, wasTournament } from './tournament.tsx';

export const openingOptions = (): Option[] =>
  openings().map(({ number, moves }) => [`${number}`, `${number}: ${moves.join(' ')}`]);

/** Asks which game to start. */
export async function chooseGame(view: AppView): Promise<GameRequest | undefined> {
  const level = signal(view.mode === 'bot' ? view.lastLevel : undefined);
  const isTournament = signal(wasTournament());
  const opening = signal('');
  const form = (
    <>
      <OpponentField view={view} chosen={level} offersTwoPlayers />
      <p class="aside">{t('new-colors')}</p>
      <Beginning isTournament={isTournament} opening={opening} />
      <Answers yes={t('new-start')} />
    </>
  );
  if (!(await openDialog(t('new-game'), form))) return undefined;
  rememberChoices(isTournament.value);
  if (isTournament.value) return { level: level.value, tournament: chosenTournament() };
  const all = openings();
  const number =
    opening.value === 'random' ? all[Math.floor(Math.random() * all.length)].number : Number(opening.value);
  return { level: level.value, opening: number || undefined };
}

/** The choice of a tournament game, or else of an opening from the federation's table. */
function Beginning({ isTournament, opening }: { isTournament: Signal<boolean>; opening: Signal<string> }): JSX.Element {
  const options: Option[] = [['', t('opening-free')], ['random', t('opening-random')], ...openingOptions()];
  return (
    <>
      <Choice
        name={t('tournament')}
        about={t('tournament-summary')}
        value={isTournament.value}
        onChange={(on) => (isTournament.value = on)}
      />
      {isTournament.value ? (
        <TournamentField />
      ) : (
        <fieldset>
          <Select
            name={t('opening')}
            options={options}
            value={opening.value}
            onChange={(value) => (opening.value = value)}
          />
          {opening.value && <p class="aside">{t('opening-about')}</p>}
        </fieldset>
      )}
    </>
  );
}
