import { useSignal } from '@preact/signals';
import type { AuditView, Color, VariationView } from 'draughts-js/generated/coach.js';
import { Button, IconButton } from 'draughts-js/views/buttons.tsx';
import type { JSX } from 'preact';
import { offerPdn } from '../../shell/download.ts';
import { changeRepertoires, now, repertoires } from '../../store/repertoires.ts';
import { confirm } from '../../widgets/dialog.tsx';
import { Segments } from '../../widgets/fields.tsx';
import { COLORS } from '../../widgets/token.tsx';
import { explained, t, words } from '../../words.ts';
import { Failure } from '../failure.tsx';
import { FileButton, bytesOf } from '../file-button.tsx';
import { START } from '../heading.ts';
import { ScoreBadge } from '../score.tsx';
import { EngineMark } from '../study/marks.tsx';
import { Entry, Moves, explorerAt } from '../variation.tsx';
import type { PrepareScreen } from './screen.tsx';

/** How many lines, and how many gaps, are listed at a time. */
const LINES = 60;
const GAPS = 8;

/** Resolves to what the player is told. */
async function addFile(color: Color, file: File): Promise<string> {
  const bytes = await bytesOf(file, file.name);
  if (typeof bytes === 'string') return bytes;
  try {
    const {
      moves = 0,
      faulty = 0,
      firstFault,
    } = changeRepertoires((all) => all.addFile(color, new Uint8Array(bytes))) ?? {};
    const added = t('repertoire-added', { count: moves });
    if (!firstFault) return added;
    return `${added} ${t('repertoire-faulty', { count: faulty })} ${t('fault-place', firstFault)}: ${words.fault(firstFault)}`;
  } catch (error) {
    return `${file.name}: ${explained(error)}`;
  }
}

async function clear(color: Color): Promise<void> {
  const question = {
    title: t('repertoire-clear'),
    text: t('repertoire-clear-about', { color }),
    yes: t('games-delete'),
  };
  if (await confirm(question)) changeRepertoires((all) => all.clear(color));
}

async function removeLine(color: Color, { pdn }: VariationView): Promise<void> {
  const question = { title: t('repertoire-delete-line'), text: t('repertoire-delete-about'), yes: t('games-delete') };
  if (await confirm(question)) changeRepertoires((all) => all.removeLine(color, pdn));
}

export function RepertoirePanel({ screen }: { screen: PrepareScreen }): JSX.Element {
  const { screens } = screen;
  const color = screen.color.value;
  const message = useSignal('');
  const most = useSignal(LINES);
  const lines = repertoires().lines(color, most.value + 1);
  const hasLines = lines.length > 0;
  const browse = () => screens.open({ kind: 'study', link: START, tab: 'explorer', bottom: color });
  return (
    <>
      <Segments
        label={t('play-on-color')}
        options={COLORS.map((value) => ({ value, name: t('as-color', { color: value }) }))}
        value={color}
        onChange={(value) => ([screen.color.value, message.value] = [value, ''])}
      />
      <p class="workload">
        {hasLines ? t('repertoire-workload', repertoires().workload(color, now())) : t('repertoire-none')}
      </p>
      <div class="actions">
        <Button class="button primary" hidden={!hasLines} onClick={() => screens.open({ kind: 'drill', color })}>
          {t('repertoire-drill')}
        </Button>
        <Button onClick={browse}>{t('repertoire-browse')}</Button>
        <FileButton onChosen={async (file) => (message.value = await addFile(color, file))}>
          {t('repertoire-file')}
        </FileButton>
      </div>
      <p role="status">{message.value || null}</p>
      {hasLines && (
        <>
          <Findings screen={screen} />
          <h2>{t('repertoire-lines')}</h2>
          <ol class="entries own-lines">
            {lines.slice(0, most.value).map((line) => (
              <Entry
                key={line.pdn}
                screens={screens}
                place={explorerAt(line, color)}
                aside={
                  <IconButton icon="bin" label={t('repertoire-delete-line')} onClick={() => removeLine(color, line)} />
                }
              >
                <span class="about">
                  <Moves line={line} />
                  {line.opening && <small>{t('game-opening', { opening: line.opening })}</small>}
                </span>
              </Entry>
            ))}
          </ol>
          {lines.length > most.value && <Button onClick={() => (most.value += LINES)}>{t('games-more')}</Button>}
          <div class="actions">
            <Button
              onClick={() => offerPdn(repertoires().pdn(color), `${t('prepare-repertoire')}-${t('color', { color })}`)}
            >
              {t('save-pdn')}
            </Button>
            <Button onClick={() => clear(color)}>{t('repertoire-clear')}</Button>
          </div>
        </>
      )}
    </>
  );
}

/** The unsound moves, and the replies that have no answer. */
function Findings({ screen: { auditor, color, screens } }: { screen: PrepareScreen }): JSX.Element {
  const most = useSignal(GAPS);
  const { question, value } = auditor.answer.latest.value ?? {};
  const audit: AuditView | undefined = question === repertoires().opaque(color.value) ? value : undefined;
  const hasFailed = auditor.hasEngineFailed.value;
  let status = t(hasFailed ? 'engine-failed' : audit ? 'repertoire-estimates' : 'loading');
  if (audit?.unscored && !hasFailed) status = t('repertoire-checking', { count: audit.unscored });
  return (
    <>
      <p class="aside audit">{status}</p>
      {hasFailed && <Button onClick={() => (auditor.hasEngineFailed.value = false)}>{t('try-again')}</Button>}
      <Failure of={auditor.answer} />
      <h2>{t('repertoire-flaws')}</h2>
      {audit?.flaws.length === 0 && audit.unscored === 0 && <p class="aside">{t('repertoire-no-flaws')}</p>}
      <ol class="entries flaws">
        {audit?.flaws.map(({ line, mark, score, better }) => (
          <Entry key={line.pdn} screens={screens} place={explorerAt(line, color.value)}>
            <span class="about">
              <Moves line={line} stressLast />
              <small>
                <EngineMark mark={mark} inWords /> {t('review-better')} {better}
              </small>
            </span>
            <ScoreBadge score={score} />
          </Entry>
        ))}
      </ol>
      <h2>{t('repertoire-gaps')}</h2>
      {audit?.gaps.length === 0 && audit.unscored === 0 && <p class="aside">{t('repertoire-no-flaws')}</p>}
      <ol class="entries gaps">
        {audit?.gaps.slice(0, most.value).map(({ line, games, chance }) => (
          <Entry key={line.pdn} screens={screens} place={explorerAt(line, color.value)}>
            <span class="about">
              <Moves line={line} stressLast />
              <small>
                {chance === null
                  ? t('repertoire-other-ballot')
                  : t('repertoire-chance', { percent: Math.max(1, Math.round(100 * chance)) })}
                {games > 0 && ` · ${t('repertoire-played', { count: games })}`}
              </small>
            </span>
          </Entry>
        ))}
      </ol>
      {audit && audit.gaps.length > most.value && (
        <Button onClick={() => (most.value = audit.gaps.length)}>{t('games-more')}</Button>
      )}
    </>
  );
}
