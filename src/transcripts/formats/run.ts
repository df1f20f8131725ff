import type { RunEvent } from '../../log/events.ts';
import type { Importer } from '../import/importer.ts';
import type { Fields } from '../json.ts';
import { TranscriptError } from '../problems.ts';
import { recordRun, RUN_FORMAT } from '../run/from-run.ts';

export const loopscopeRun: Importer = {
  name: RUN_FORMAT,
  flagsErrors: true,
  detect: ({ format }) => format === RUN_FORMAT,
  parse(recorder) {
    const files: { file: string; record: Fields }[] = [];
    return {
      record: (record) => void files.push({ file: recorder.file, record }),
      async end() {
        // It brings zod, which no other format needs.
        const { readRunFile, RunFileError } = await import('../../log/run-file.ts');
        for (const { file, record } of files) {
          let events: RunEvent[];
          try {
            const run = readRunFile(JSON.stringify(record));
            [events, recorder.about.title] = [run.events, run.meta.title];
          } catch (error) {
            if (!(error instanceof RunFileError)) throw error;
            throw new TranscriptError({ code: 'bad_run_file', file, detail: error.message });
          }
          recordRun(recorder, events);
        }
      },
    };
  },
};
