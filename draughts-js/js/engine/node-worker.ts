import { parentPort } from 'node:worker_threads';
import { type Endpoint, expose } from 'comlink';
import { jobs } from './jobs.ts';

expose(jobs, parentPort as unknown as Endpoint);
