import lessons from 'virtual:lessons';

/** The course's code loads only when there is something to record. If it cannot, the lesson goes on without. */
export function noteProgress(lessonId: string, reached: 'walked' | 'solved'): void {
  if (!lessons.some(({ id }) => id === lessonId)) return;
  import('../course/progress.svelte.ts').then(
    ({ recordProgress }) => recordProgress(lessonId, reached),
    () => {},
  );
}
