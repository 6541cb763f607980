// A player's page: their results, where they leave the book, and where their games turned.

import type { ProfileView } from 'draughts-js/generated/coach.js';
import { Button } from 'draughts-js/views/buttons.tsx';
import type { JSX } from 'preact';
import type { Opener, Screens } from '../../shell/screens.tsx';
import type { Selection } from '../../store/library-worker.ts';
import { ask } from '../../store/library.ts';
import { COLORS } from '../../widgets/token.tsx';
import { t } from '../../words.ts';
import { Answer } from '../answer.ts';
import { BackgroundReviews } from '../background-reviews.tsx';
import { Failure } from '../failure.tsx';
import { START, occasion, players, shownName } from '../heading.ts';
import { Ballot, Entry, Moves, SideResults, explorerAt } from '../variation.tsx';
import { Turns } from './turns.ts';

declare module '../../shell/screens.tsx' {
  interface Places {
    opponent: { name: string; wholeName?: boolean };
  }
}

/** How many of the latest games are searched for reviews. */
const MOST_REVIEWED = 500;

interface Props {
  among: Selection;
  screens: Screens;
  profile: Answer<Selection, ProfileView>;
  reviews: Answer<ProfileView['games'], Awaited<ReturnType<Turns['of']>>>;
}

function OpponentView(props: Props): JSX.Element {
  const { among, screens } = props;
  const profile = props.profile.latest.value?.value;
  return (
    <div id="opponent" class="sheet wide">
      <Failure of={props.profile} />
      {!profile?.games.length && <p class="aside">{t(profile ? 'opponent-none' : 'loading')}</p>}
      {profile && profile.games.length > 0 && (
        <>
          {profile.names.length > 1 && <p class="aside">{t('opponent-names', { names: profile.names.join('; ') })}</p>}
          <ol class="entries sides">
            {COLORS.map((color, at) => (
              <Entry
                screens={screens}
                place={{ kind: 'study', link: START, tab: 'explorer', among: { ...among, color } }}
              >
                <span class="about">
                  <b>{t('opponent-explore', { color })} </b>
                  <small>{t('games-count', { count: profile.results[at].games })} </small>
                </span>
                <SideResults color={color} results={profile.results[at]} />
              </Entry>
            ))}
          </ol>
          <Button onClick={() => screens.open({ kind: 'games', filter: among })}>{t('opponent-games')}</Button>
          <h2>{t('opponent-ballots')}</h2>
          <ol class="entries ballots">
            {profile.ballots.map((ballot) => (
              <Entry key={ballot.number} screens={screens} place={explorerAt(ballot.line, undefined, among)}>
                <Ballot ballot={ballot} />
              </Entry>
            ))}
          </ol>
          <h2>{t('opponent-departures')}</h2>
          {profile.departures.length === 0 && <p class="aside">{t('opponent-no-departures')}</p>}
          <ol class="entries departures">
            {profile.departures.map(({ line, color, bookMove, results }) => (
              <Entry key={line.pdn} screens={screens} place={explorerAt(line, undefined, among)}>
                <span class="about">
                  <Moves line={line} stressLast />
                  <small>{t('opponent-book-move', { move: bookMove })}</small>
                </span>
                <SideResults color={color} results={results} />
              </Entry>
            ))}
          </ol>
          <TurningPoints {...props} isCut={profile.games.length > MOST_REVIEWED} />
        </>
      )}
    </div>
  );
}

function TurningPoints({ reviews, screens, isCut }: Props & { isCut: boolean }): JSX.Element {
  const { turns = [], reviewed = 0, unreviewed = [] } = reviews.latest.value?.value ?? {};
  return (
    <>
      <h2>{t('opponent-turns')}</h2>
      <p class="aside reviewed">
        {t('opponent-reviewed', { done: reviewed, count: reviewed + unreviewed.length })}{' '}
        {isCut && t('opponent-latest', { count: MOST_REVIEWED })}
      </p>
      <BackgroundReviews ids={unreviewed} />
      <Failure of={reviews} />
      <ol class="entries turns">
        {turns.map(({ id, source, heading, side, loser, move, better, fen }) => (
          <Entry key={id} screens={screens} place={{ kind: 'study', id, source, at: fen, bottom: side }}>
            <span class="about">
              <b>{t(loser === side ? 'opponent-lost-by' : 'opponent-won-after', { move })}</b>
              {better && `, ${t('opponent-better', { move: better })}`}
              <small>{[players(heading), ...occasion(heading)].join(' · ')}</small>
            </span>
          </Entry>
        ))}
      </ol>
    </>
  );
}

export default (({ name, wholeName = false }, screens) => {
  const among = { player: name, wholeName };
  const turns = new Turns();
  const profile = new Answer((selection: Selection) => ask((library) => library.profile(selection)));
  const reviews = new Answer((games: ProfileView['games']) => turns.of(games), { needsBook: false });
  return {
    title: shownName(name),
    view: <OpponentView among={among} screens={screens} profile={profile} reviews={reviews} />,
    scrolls: true,
    enter(left) {
      profile.follow(left, () => among);
      reviews.follow(left, () => profile.latest.value?.value.games.slice(-MOST_REVIEWED).reverse());
    },
  };
}) satisfies Opener<'opponent'>;
