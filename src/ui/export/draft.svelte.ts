import type { ShareOptions } from '../../transcripts/redact/share.ts';

/** What a person has chosen for an export. It outlives the dialog, so closing that loses no note. */
export class ExportDraft {
  from = $state(0);
  to = $state(0);
  notes: Record<number, string> = $state({});
  redact = $state(true);
  keepImages = $state(false);
  /** One a line. */
  patterns = $state('');

  constructor(readonly last: number) {
    this.to = last;
  }

  removeNote(seq: number): void {
    this.notes = Object.fromEntries(Object.entries(this.notes).filter(([step]) => Number(step) !== seq));
  }

  get options(): ShareOptions {
    const { from, to, redact } = this;
    return {
      ...{ from, to, redact, keepImages: this.keepImages || !redact },
      patterns: redact ? this.patterns.split('\n').filter((line) => line.trim() !== '') : [],
      notes: { ...this.notes },
    };
  }
}
