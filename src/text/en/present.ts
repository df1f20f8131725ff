export default {
  notes: 'Speaker notes',
  notesBlocked: 'The browser blocked the second window. Allow pop-ups for this site and try again.',
  noNote: 'No note for this step.',
  onScreen: 'On screen',
  fullScreen: 'Full screen',
  leave: 'Leave',
  coming: 'The next click asks',
  held: 'Asked. The next click reveals',
  revealed: 'Revealed',
  notesAlone: 'Waiting for the presentation. It must be open in this browser.',
  programLesson:
    'In this lesson each learner writes the harness. Here Loopscope’s own plays the first task, to show what theirs must do.',
  planDone: 'That was the last lesson.',
};
