import { useSignal } from '@preact/signals';
import { gameFrom, packGame } from 'draughts-js/generated/coach.js';
import { Button } from 'draughts-js/views/buttons.tsx';
import type { JSX } from 'preact';
import { offer, offerPdn } from '../../shell/download.ts';
import { addressOf } from '../../shell/history.ts';
import { showNotice } from '../../shell/notices.tsx';
import { writePath } from '../../shell/path.ts';
import { t, words } from '../../words.ts';
import { copyLink } from '../copy-link.tsx';
import { FenField } from '../fen-field.tsx';
import { START, fileName, players } from '../heading.ts';
import { playOn } from './play-on.tsx';
import type { StudyScreen } from './screen.tsx';
import { editTags } from './tags.tsx';

/** The buttons for the game as a whole, and for the position on the board. */
export function StudyActions({ screen }: { screen: StudyScreen }): JSX.Element {
  const { screens, study } = screen;
  const cursor = study.cursor.value;
  const { isKept, isFree } = screen.stored.state.value;
  const heading = () => study.tree.value.heading;
  const save = () => offerPdn(study.raw.annotated(words.language), fileName(heading()));
  const print = () =>
    offer(
      study.raw.page(players(heading()) ?? t('menu-study'), words.language),
      `${fileName(heading())}.html`,
      'text/html',
    );
  const openFen = (link: string) => {
    if (gameFrom(link) !== gameFrom(cursor.fen))
      void screens[isFree ? 'replace' : 'open']({
        kind: 'study',
        link,
        bottom: screen.bottom.value,
        tab: screen.tab.value === 'explorer' ? 'explorer' : undefined,
        among: screen.among.value,
      });
  };
  const { nodes } = study.tree.value;
  const isBare =
    isFree && nodes.length === 1 && !nodes[0].comment && study.text.value === screen.stored.state.value.source;
  const copy = async (address: string) =>
    (await copyLink(address)) && (screen.remark.value = { text: t('link-copied') });
  const gameAddress = () => {
    const fragment = `#side=${screen.bottom.value}&at=${writePath(cursor.path)}&game=${packGame(study.text.value)}`;
    return new URL(fragment, addressOf()).href;
  };
  return (
    <div class="column below">
      <div class="actions">
        <Button enabled={!isKept} onClick={() => screen.keep()}>
          {t(isKept ? 'study-kept' : 'study-keep')}
        </Button>
        <Button onClick={() => editTags(study.tree.value, (edits) => screen.change((raw) => raw.setTags(edits)))}>
          {t('tags')}
        </Button>
        <DownloadButton screen={screen} label={t('save-pdn')} download={save} />
        <DownloadButton screen={screen} label={t('study-print')} download={print} />
        <Button onClick={() => copy(isBare ? addressOf(screen.positionLink()) : gameAddress())}>
          {t('copy-link')}
        </Button>
      </div>
      <div class="position">
        <div class="actions">
          <Button
            onClick={() => screens.open({ kind: 'set-up', fen: cursor.position.fen, bottom: screen.bottom.value })}
          >
            {t('set-up')}
          </Button>
          <Button
            onClick={() => (isFree && gameFrom(nodes[0].fen) === gameFrom(START) ? screen.goTo(0) : openFen(START))}
          >
            {t('study-start')}
          </Button>
          <Button hidden={isBare} onClick={() => copy(addressOf(screen.positionLink()))}>
            {t('copy-position')}
          </Button>
          <Button enabled={!cursor.outcome} onClick={() => playOn(screens, cursor, t('play-on-title'))}>
            {t('play-on')}
          </Button>
          <Button onClick={() => screens.open({ kind: 'exercises', text: study.raw.forExercises() })}>
            {t('study-exercise')}
          </Button>
        </div>
        <FenField fen={cursor.fen} draft={screen.fenDraft} onSound={openFen} />
      </div>
    </div>
  );
}

/** A button whose file waits for the review. */
function DownloadButton({
  screen,
  label,
  download,
}: {
  screen: StudyScreen;
  label: string;
  download: () => void;
}): JSX.Element {
  const isWaiting = useSignal(false);
  const onClick = async () => {
    if (isWaiting.value) return;
    isWaiting.value = true;
    const hasReview = await screen.reviewer.finish(() => screen.turnTo('review'));
    isWaiting.value = false;
    download();
    if (!hasReview) showNotice(t('study-saved-without-review'));
  };
  return <Button onClick={onClick}>{isWaiting.value ? t('study-waits-for-review') : label}</Button>;
}
