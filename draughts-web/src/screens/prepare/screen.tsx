// What a tournament player prepares: the ballots, the opponents and a repertoire.

import { signal } from '@preact/signals';
import type { Color } from 'draughts-js/generated/coach.js';
import type { JSX } from 'preact';
import type { Opener, Place, Screen, Screens } from '../../shell/screens.tsx';
import { ask } from '../../store/library.ts';
import { changeRepertoires, repertoires } from '../../store/repertoires.ts';
import { Tabs } from '../../widgets/fields.tsx';
import { t } from '../../words.ts';
import { Answer } from '../answer.ts';
import { Auditor } from './auditor.ts';
import { Ballots } from './ballots.tsx';
import { Opponents } from './opponents.tsx';
import { RepertoirePanel } from './repertoire.tsx';
import './prepare.css';

const PANELS = { ballots: Ballots, opponents: Opponents, repertoire: RepertoirePanel };

type Tab = keyof typeof PANELS;

declare module '../../shell/screens.tsx' {
  interface Places {
    prepare: { tab?: Tab; table?: string; color?: Color };
  }
}

export class PrepareScreen implements Screen {
  readonly title = t('menu-prepare');
  readonly view = (<PrepareView screen={this} />);
  readonly scrolls = true;
  readonly tab = signal<Tab>('ballots');
  /** The letter of the table whose ballots are listed, or none for all. */
  readonly table = signal('');
  /** Whose repertoire is shown. */
  readonly color = signal<Color>('white');
  readonly ballots = new Answer((name: string) => ask((library) => library.ballots(name)));
  readonly players = new Answer(() => ask((library) => library.players()), { needsBook: false });
  readonly auditor: Auditor;
  readonly screens: Screens;

  constructor({ tab = 'ballots', table = '', color = 'white' }: Place<'prepare'>, screens: Screens) {
    this.screens = screens;
    this.auditor = new Auditor(screens.engine);
    this.tab.value = tab;
    this.table.value = table;
    this.color.value = color;
  }

  place(): Place {
    return { kind: 'prepare', tab: this.tab.value, table: this.table.value, color: this.color.value };
  }

  enter(left: AbortSignal): void {
    const { tab, color } = this;
    changeRepertoires();
    addEventListener('storage', () => changeRepertoires<void>(), { signal: left });
    this.ballots.follow(left, () => (tab.value === 'ballots' ? repertoires().name() : undefined));
    this.players.follow(left, () => tab.value === 'opponents' || undefined);
    this.auditor.follow(left, () => (tab.value === 'repertoire' ? repertoires().opaque(color.value) : undefined));
  }
}

function PrepareView({ screen }: { screen: PrepareScreen }): JSX.Element {
  const { tab } = screen;
  const tabs = (Object.keys(PANELS) as Tab[]).map((value) => ({ value, name: t(`prepare-${value}`) }));
  const Panel = PANELS[tab.value];
  return (
    <div id="prepare" class="sheet wide">
      <Tabs label={t('menu-prepare')} options={tabs} value={tab.value} onChange={(value) => (tab.value = value)} />
      <Panel screen={screen} />
    </div>
  );
}

export default ((place, screens) => new PrepareScreen(place, screens)) satisfies Opener<'prepare'>;
