import type { Cost, CostShare } from '../transcripts/findings/cost.ts';
import { LESSON_OF_FINDING, type Finding } from '../transcripts/findings/finding.ts';
import type { Report } from '../transcripts/findings/report.ts';
import type { Summary } from '../transcripts/replay/summary.ts';
import { dollars } from './numbers.ts';
import type { Words } from './words.ts';

type SummaryWords = Pick<Words, 'replay' | 'replaySummary'>;
type Labels = Words['replaySummary'];

export interface SummaryLine {
  seq: number;
  label: string;
  /** Often the transcript's own text. */
  detail?: string;
  figure?: string;
  /** Drawn as a bar, against the section's largest. */
  weight?: number;
}

export interface SummarySection {
  id: string;
  title: string;
  /** Beside the title. */
  total?: string;
  isTrouble: boolean;
  lessonId: string;
  lines: SummaryLine[];
  remark?: string;
}

/** A transcript's summary in words. The page and `loopscope inspect` both show this. */
export interface SummaryView {
  outcome: (SummaryLine & { role: 'user' | 'model' | 'error' })[];
  /** Only for a run in which nothing wrong was found. */
  verdict?: string;
  /** Only those that have something to say. */
  sections: SummarySection[];
  /** What this log cannot show. */
  limits: string;
}

const TROUBLES = ['risky_call', 'failed_call', 'repeated_call', 'cache_miss'] as const;

export function lineOf(finding: Finding, { replay, replaySummary: t }: SummaryWords): SummaryLine {
  const { seq } = finding;
  const usd = 'usd' in finding ? finding.usd : undefined;
  const price = usd === undefined ? undefined : `~${dollars(usd)}`;
  switch (finding.kind) {
    case 'asked': {
      const figure = finding.laterPrompts > 0 ? t.laterPrompts(finding.laterPrompts) : undefined;
      return { seq, label: t.asked, detail: finding.text, figure };
    }
    case 'ended':
      return { seq, label: t.endings[finding.how], detail: finding.text };
    case 'risky_call': {
      const risk = t.risks[finding.risk];
      return {
        seq,
        label: finding.tool,
        detail: finding.subject,
        figure: finding.wasStopped ? t.stopped(risk) : risk,
      };
    }
    case 'failed_call': {
      const label = `${finding.tool ?? ''} ${replay.failures[finding.cause]}`.trim();
      return {
        seq,
        label,
        detail: finding.text,
        figure: finding.count > 1 ? t.firstOf(finding.count) : undefined,
      };
    }
    case 'repeated_call':
      return { seq, label: finding.tool, detail: finding.subject, figure: `×${finding.count}` };
    case 'cache_miss': {
      const label = finding.cause === 'pause' ? t.pause(finding.minutes ?? 0) : t.missCauses[finding.cause];
      return { seq, label, detail: t.paidAgain(finding.tokens), figure: price && t.extra(price) };
    }
    case 'costly_result': {
      const { tool, subject, tokens, laps } = finding;
      const figure = [t.resent(tokens, laps), price].filter(Boolean).join(' · ');
      return { seq, label: tool, detail: subject, figure };
    }
    case 'changed_file':
      return { seq, label: finding.path, figure: finding.isDeleted ? t.deleted : t.edits(finding.edits) };
  }
}

function amountOf(usd: number | null, isPartial: boolean, t: Labels): string {
  if (usd === null) return t.unknown;
  return isPartial ? t.atLeast(dollars(usd)) : dollars(usd);
}

function costSections(cost: Cost, { costUsd: recorded }: Summary, t: Labels): SummarySection[] {
  const lineOfShare = (share: CostShare, unnamed: string, isPartial: boolean): SummaryLine => ({
    seq: share.seq,
    label: share.name ?? unnamed,
    detail: t.tokens(share.tokens),
    figure: amountOf(share.usd, isPartial || share.hasUnpriced, t),
    weight: share.usd ?? 0,
  });
  const hasUnpriced = cost.byModel.some((share) => share.hasUnpriced);
  const remarks = [
    cost.priceDates.length > 0 && t.listPrices(cost.priceDates),
    hasUnpriced && t.noPrice,
    cost.isPartial && !hasUnpriced && t.missingAgent,
    recorded !== null && t.recorded(dollars(recorded)),
  ];
  const byModel: SummarySection = {
    id: 'cost',
    title: t.cost,
    total: amountOf(cost.usd, cost.isPartial, t),
    isTrouble: false,
    lessonId: 'tokens',
    lines: cost.byModel.map((share) => lineOfShare(share, t.unnamedModel, false)),
    remark: remarks.filter(Boolean).join(' '),
  };
  const byAgent: SummarySection = {
    id: 'agents',
    title: t.byAgent,
    isTrouble: false,
    lessonId: 'subagent',
    lines: cost.byAgent.map((share) => lineOfShare(share, t.mainAgent, cost.areAgentsPartial)),
    remark: cost.areAgentsPartial ? t.partialAgents : undefined,
  };
  return cost.byAgent.length > 1 ? [byModel, byAgent] : [byModel];
}

export function summaryView(
  { findings, cost, isClean, isIncomplete }: Report,
  summary: Summary,
  words: SummaryWords,
): SummaryView {
  const t = words.replaySummary;
  const sectionOf = (kind: keyof Labels['sections']): SummarySection => ({
    id: kind,
    title: t.sections[kind],
    isTrouble: TROUBLES.some((trouble) => trouble === kind),
    lessonId: LESSON_OF_FINDING[kind],
    lines: findings.filter((finding) => finding.kind === kind).map((finding) => lineOf(finding, words)),
    remark: kind === 'costly_result' ? t.resentHint : undefined,
  });
  const limits = [
    isIncomplete && t.incomplete,
    summary.errorResults === null && summary.toolCalls > 0 && t.noErrorFlags,
    summary.toolResults === 0 && summary.toolCalls > 0 && t.noResults,
    cost.byModel.length === 0 && summary.laps > 0 && t.noUsage,
  ].filter(Boolean);
  const isWhollyKnown = limits.length === 0 && summary.warnings.length === 0;
  return {
    outcome: findings.flatMap((finding): SummaryView['outcome'] => {
      if (finding.kind === 'asked') return [{ ...lineOf(finding, words), role: 'user' }];
      if (finding.kind !== 'ended') return [];
      return [{ ...lineOf(finding, words), role: finding.how === 'answered' ? 'model' : 'error' }];
    }),
    verdict: isClean ? (isWhollyKnown ? t.clean : t.cleanAsFarAsKnown) : undefined,
    sections: [
      ...costSections(cost, summary, t),
      sectionOf('costly_result'),
      ...TROUBLES.map(sectionOf),
      sectionOf('changed_file'),
    ].filter(({ lines }) => lines.length > 0),
    limits: limits.join(' '),
  };
}
