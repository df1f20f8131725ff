import { endsInAdverb } from '../language/manners.ts';
import { hasHan, QUOTE } from '../language/tokens.ts';
import type { Task } from './task.ts';

const ORDER =
  /^(?:(?:run|execute|start)(?: the)?(?: shell)?(?: command)?:? |(?:运行|执行|跑|启动)(?:一下|一次|一遍|下)?(?:命令)?[:：]? ?)/i;
const BACKGROUND = / in the background$|^在?后台/i;
const PROGRAM =
  /^(?:npm|npx|node|git|ls|pwd|cat|echo|grep|rg|wc|head|tail|sed|awk|jq|curl|mkdir|touch|rm|cp|mv|bash|sh|python3?|pytest|cargo|whoami|tree|diff|sleep|\.\/\S+)(?: |$)/;
/** These are English words too, so they are commands only after "run". */
const WORD_PROGRAM = /^(?:date|find|sort|make|go|env)(?: |$)/;
const PROSE =
  /(?:^| )(?:the|an?|and|then|but|if|unless|until|when|after|before|without|not|don't|to|in|on|for|with|is|are|it|my|me|twice|again|times|tomorrow|later|or|so|every|only|now|once|first|here|that|this|all|everything|quickly|carefully|because|while|except)(?: |$)|[,.] /i;

/** A command in quotation marks is taken as it is. Any other must begin with a known program, and hold no prose. */
export function commandTask(clause: string): Task | undefined {
  const inBackground = BACKGROUND.test(clause);
  const order = clause.replace(BACKGROUND, '').trim();
  const written = order.replace(ORDER, '').replace(/ ?(?:命令(?:看看)?|看看|试试)$| command$/, '');
  const isOrdered = ORDER.test(order);
  if (QUOTE.exec(written)?.[0] === written) {
    const command = written.slice(1, -1).trim();
    return command && (isOrdered || PROGRAM.test(command))
      ? { act: 'run', command, inBackground }
      : undefined;
  }
  const outsideQuotes = written.replace(new RegExp(QUOTE, 'gi'), '""');
  const isProgram = PROGRAM.test(written) || (isOrdered && WORD_PROGRAM.test(written));
  const isProse = PROSE.test(outsideQuotes) || endsInAdverb(outsideQuotes) || hasHan(outsideQuotes);
  return isProgram && !isProse ? { act: 'run', command: written, inBackground } : undefined;
}
