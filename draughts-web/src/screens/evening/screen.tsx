// A club's round robin: the boards and the standings for everyone, and the links for its organiser.

import { signal } from '@preact/signals';
import {
  type EveningState,
  apiAddress,
  causeOf,
  isFinal,
  persistently,
  request,
  requestText,
} from '../../server/api.ts';
import { Feed } from '../../server/feed.ts';
import { type Seat, forgetSeat, holdInThisTab, keepGame, keepSeat, seatIn, tokenIn } from '../../server/seats.ts';
import { offerPdn } from '../../shell/download.ts';
import { type Opener, type Place, type Screen, type Screens, watch } from '../../shell/screens.tsx';
import { confirm } from '../../widgets/dialog.tsx';
import { t } from '../../words.ts';
import { EveningTitle, EveningView } from './view.tsx';

declare module '../../shell/screens.tsx' {
  interface Places {
    evening: { id: string; token?: string };
  }
}

export class EveningScreen implements Screen {
  readonly title = (<EveningTitle screen={this} />);
  readonly view = (<EveningView screen={this} />);
  readonly scrolls = true;
  readonly id: string;
  readonly screens: Screens;
  readonly state = signal<EveningState | undefined>(undefined);
  readonly feed: Feed<EveningState>;
  readonly seat = signal<Seat>({});
  /** The number of this device's player. */
  readonly player = signal<number | undefined>(undefined);
  readonly problem = signal('');
  /** That of a link, until it has been checked. */
  readonly #linkedToken = signal<string | undefined>(undefined);
  readonly #kept = new Set<string>();

  constructor({ id, token }: Place<'evening'>, screens: Screens) {
    this.id = id;
    this.screens = screens;
    this.feed = new Feed(apiAddress('evenings', id), (state) => (this.state.value = state));
    this.seat.value = seatIn('evenings', id);
    this.#linkedToken.value = token;
  }

  place(): Place {
    return { kind: 'evening', id: this.id, token: this.#linkedToken.value };
  }

  link(): string {
    return `#evening=${encodeURIComponent(this.id)}`;
  }

  enter(left: AbortSignal): void {
    this.feed.follow(left);
    void this.#findSeat(left);
    watch(left, () => this.#keepOwnGames());
  }

  save(): Promise<void> {
    return this.#attempt(async () =>
      offerPdn(await requestText(apiAddress('evenings', this.id, 'pdn')), this.state.value?.name || t('evening')),
    );
  }

  async renewLink(player: number, name: string): Promise<void> {
    const question = { title: t('evening-renew'), text: t('evening-renew-about', { name }), yes: t('evening-renew') };
    if (!(await confirm(question))) return;
    await this.#attempt(async () => {
      const address = apiAddress('evenings', this.id, 'players', player, 'token');
      const { token } = await request<{ token: string }>(address, { method: 'POST', token: this.seat.value.organiser });
      const players = Array.from(this.state.value?.players ?? [], (_, at) =>
        at === player ? token : (this.seat.value.players?.[at] ?? null),
      );
      this.#keep({ players });
    });
  }

  adjudicate(game: string, result: string): Promise<void> {
    const options = { method: 'POST', token: this.seat.value.organiser, body: { result } } as const;
    return this.#attempt(() => request(apiAddress('games', game, 'adjudicate'), options));
  }

  async delete(): Promise<void> {
    if (!(await confirm({ title: t('evening-delete'), text: t('evening-delete-about'), yes: t('games-delete') })))
      return;
    await this.#attempt(async () => {
      await requestText(apiAddress('evenings', this.id), { method: 'DELETE', token: this.seat.value.organiser });
      forgetSeat('evenings', this.id);
      history.back();
    });
  }

  async #findSeat(left: AbortSignal): Promise<void> {
    const linked = this.#linkedToken.value;
    const token = linked ?? tokenIn('evenings', this.id);
    if (token === undefined) return;
    try {
      const ask = () => request<{ player: number | null }>(apiAddress('evenings', this.id, 'seat'), { token });
      const { player } = await persistently(ask, () => !left.aborted);
      if (linked) this.#keep(player === null ? { organiser: token } : { token });
      if (player !== null) holdInThisTab('evenings', this.id, token);
      this.#linkedToken.value = undefined;
      this.player.value = player ?? undefined;
      // An organiser may play too.
      if (player === null && linked) await this.#findSeat(left);
    } catch (error) {
      if (!isFinal(error)) return;
      this.problem.value = t('evening-link-replaced');
      this.#linkedToken.value = undefined;
    }
  }

  /** They may have ended while the player was elsewhere. */
  #keepOwnGames(): void {
    const player = this.player.value;
    for (const { id, white, black, begun, result } of this.state.value?.games ?? []) {
      if ((white !== player && black !== player) || !begun || result === '*' || this.#kept.has(id)) continue;
      this.#kept.add(id);
      keepGame(id).catch(() => this.#kept.delete(id));
    }
  }

  #keep(change: Seat): void {
    keepSeat('evenings', this.id, change);
    this.seat.value = seatIn('evenings', this.id);
  }

  async #attempt(work: () => Promise<unknown>): Promise<void> {
    this.problem.value = '';
    try {
      await work();
    } catch (error) {
      this.problem.value = causeOf(error);
      scrollTo(0, 0);
    }
  }
}

export default ((place, screens) => new EveningScreen(place, screens)) satisfies Opener<'evening'>;
