/** The course's code loads only when there is something to record. If it cannot, the lesson goes on without. */
export function noteProgress(lessonId: string, reached: 'walked' | 'solved'): void {
  import('../course/progress.svelte.ts').then(
    ({ recordProgress }) => recordProgress(lessonId, reached),
    () => {},
  );
}
