import type { Command } from 'commander';
import type { Overview } from '../../transcripts/replay/overview.ts';
import type { Summary } from '../../transcripts/replay/summary.ts';

const TOOLS_LISTED = 10;

export function register(program: Command): void {
  program
    .command('inspect')
    .description('summarise a transcript of Claude Code, Codex, Gemini CLI or another agent')
    .argument('<files...>', 'a transcript, with any files or folders of its sub-agents')
    .option('--json', 'print the summary as JSON')
    .action(inspect);
}

async function inspect(paths: string[], { json }: { json?: boolean }): Promise<void> {
  const [{ loadTranscript }, { describeProblem }, { ContextIndex }, { overviewOf }, { summaryOf }] =
    await Promise.all([
      import('../transcript-files.ts'),
      import('../../transcripts/problems.ts'),
      import('../../transcripts/replay/context.ts'),
      import('../../transcripts/replay/overview.ts'),
      import('../../transcripts/replay/summary.ts'),
    ]);
  const transcript = await loadTranscript(paths);
  const summary = summaryOf(transcript);
  const { laps, ...overview } = overviewOf(transcript.steps, new ContextIndex(transcript.steps));
  const warnings = summary.warnings.map((warning) => ({ ...warning, message: describeProblem(warning) }));
  if (json) return console.log(JSON.stringify({ ...summary, ...overview, warnings }, null, 2));
  const lines = [...describe(summary, overview), ...warnings.map(({ message }) => `Warning: ${message}`)];
  // Names come from the transcript, and must not steer the terminal.
  console.log(lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n'));
}

function describe(summary: Summary, overview: Omit<Overview, 'laps'>): string[] {
  const figure = (value: number | null): string => value?.toLocaleString('en') ?? 'not recorded';
  const counted = (pairs: [string, number | null][]): string =>
    pairs.flatMap(([name, count]) => (count ? `${name} ${figure(count)}` : [])).join(', ');
  const { inputTokens, outputTokens, costUsd } = summary;
  const [largest] = overview.largestResults;
  const [repeat] = overview.repeats;
  const rows = {
    Format: [summary.format, summary.harnessVersion].join(' ').trim(),
    Title: summary.title,
    Project: summary.cwd,
    Models: summary.models.join(', '),
    Steps:
      figure(summary.steps) + (summary.abandonedSteps ? ` (${figure(summary.abandonedSteps)} rewound)` : ''),
    Prompts: figure(summary.stepsByKind.prompt ?? 0),
    Laps: figure(summary.laps),
    'Sub-agents': summary.agents.length > 1 && figure(summary.agents.length - 1),
    'Tool calls': figure(summary.toolCalls),
    'By tool': counted(overview.tools.slice(0, TOOLS_LISTED).map(({ name, calls }) => [name, calls])),
    'By primitive': counted(Object.entries(overview.primitives)),
    'Error results': figure(summary.errorResults),
    Unpaired: counted([
      ['calls', summary.callsWithoutResult],
      ['results', summary.orphanResults],
    ]),
    'Largest result': largest && `${figure(largest.characters)} characters, at step ${largest.seq}`,
    'Most repeated': repeat && `${repeat.count} × ${repeat.tool} ${repeat.preview.slice(0, 60)}`,
    Tokens:
      outputTokens === null
        ? figure(null)
        : `${figure(inputTokens)} in, ${figure(outputTokens)} out, as recorded`,
    Cost: costUsd !== null && `$${costUsd.toFixed(2)}, as recorded`,
  };
  return Object.entries(rows).flatMap(([name, value]) => (value ? name.padEnd(16) + value : []));
}
