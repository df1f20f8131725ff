import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Jobs } from '../loop/jobs.ts';
import { Workspace } from '../workspace/client.ts';

/** Tools run in a worker thread that has no environment, so no key. Call `close` when done. */
export function threadWorkspace(
  entry: URL = new URL(/* @vite-ignore */ './tool-worker.js', import.meta.url),
): Workspace<Jobs> {
  return new Workspace<Jobs>(async () => {
    const worker = new Worker(entry, { env: {}, resourceLimits: { maxOldGenerationSizeMb: 2048 } });
    await once(worker, 'message');
    return {
      async send(request) {
        worker.postMessage(request);
        return (await once(worker, 'message'))[0];
      },
      kill: () => void worker.terminate(),
    };
  });
}
