import { parentPort } from 'node:worker_threads';
import { jobsFor } from '../loop/jobs.ts';
import { createJobServer } from '../workspace/host.ts';
import type { JobRequest } from '../workspace/protocol.ts';

const serve = createJobServer(jobsFor);
parentPort?.on('message', async (request: JobRequest) => parentPort?.postMessage(await serve(request)));
parentPort?.postMessage('ready');
