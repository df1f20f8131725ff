import { preferred, type Lesson } from '../../lessons/lesson.ts';
import { lessonModel } from '../../lessons/start.ts';
import { inputsOf, redrive, type Input } from '../../loop/redrive.ts';
import type { Run } from '../../loop/run.ts';
import type { Language } from '../../text/languages.ts';
import { workspace } from '../workspace.ts';

/** The same run with the lesson's prompts and the script's words in another language. Nothing, if it would not be the same run. */
export async function retell(run: Run, lesson: Lesson, language: Language): Promise<Run | undefined> {
  const isLive = run.events.some(
    (event) =>
      event.type === 'request_sent' &&
      event.preamble &&
      event.preamble.params.model !== run.stateAt(0).agents.main?.preamble.params.model,
  );
  if (isLive) return undefined;
  const retold = run.fork(0);
  const inputs = inputsOf(run.events).map((input) => translated(input, lesson, language));
  try {
    await redrive(retold, inputs, run.events.length, { model: lessonModel(lesson, language), workspace });
  } catch {
    return undefined;
  }
  return retold.events.every((event, seq) => event.position === run.events[seq]?.position)
    ? retold
    : undefined;
}

function translated({ seq, body }: Input, { texts }: Lesson, language: Language): Input {
  if (body.type !== 'user_message') return { seq, body };
  const [key = ''] =
    Object.values(texts)
      .flatMap(({ prompts }) => Object.entries(prompts))
      .find(([, text]) => text === body.text) ?? [];
  return { seq, body: { ...body, text: preferred(texts, language).prompts[key] ?? body.text } };
}
