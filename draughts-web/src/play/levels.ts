import type { Opponent } from 'draughts-js/generated/app.js';
import { t } from '../words.ts';

export type MasterLevel = Extract<Opponent, `master${string}`>;

export const isMaster = (level: Opponent | null | undefined): level is MasterLevel =>
  level?.startsWith('master') ?? false;

export const botName = (level: Opponent): string => t(isMaster(level) ? 'level' : 'bot', { level });
