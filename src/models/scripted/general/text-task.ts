import { hasHan, isPath, QUOTE } from '../language/tokens.ts';
import { contentOf, literal, unquoted } from './literal.ts';
import type { Task } from './task.ts';

const NAME = `${QUOTE.source}|[\\w~./@-]+(?![\\w~./@-])`;
const SLOTS: Record<string, string> = {
  PATH: `(?:(?:the |a |new |file |called |named |文件|一个|名为|叫) ?)*(?<path>${NAME})(?: file| folder| directory| ?的?(?:文件夹|文件|目录))?`,
  ANYWHERE:
    '(?:(?:the |this |my )?(?:whole )?(?:project|repo|repository|code|codebase)|(?:all |the )*files|(?:整个)?(?:项目|仓库|代码)|所有文件)',
  TEXT: '(?<text>.+?)',
  OTHER: '(?<other>.+?)',
  INSIDE: '(?:里面|里|中|下)',
  SEEK: '(?:搜索|查找|搜|找出|找找|找)(?:一下|下)?',
  SWAP: '(?:全部|都)?(?<verb>替换|换|修改|改)[成为]',
};

/** A space in a Chinese form may be left out. */
function forms(...templates: string[]): RegExp[] {
  return templates.map((template) => {
    const spaced = hasHan(template) ? template.replaceAll(' ', ' ?') : template;
    return new RegExp(`^${spaced.replace(/[A-Z]{4,}/g, (slot) => SLOTS[slot] ?? slot)}[?？]?$`, 'is');
  });
}

const SEARCH = forms(
  '(?:SEEK)?哪里(?:用到|提到|出现)了? TEXT',
  '(?:search|grep|look)(?: in| through)? (?:ANYWHERE|PATH) for TEXT',
  '(?:in PATH,? )(?:search for|look for|find) TEXT',
  '(?:search for|search|look for|grep for|grep|find) TEXT(?: (?:in|across|under|inside) (?:ANYWHERE|PATH)| everywhere)?',
  '(?:which|what|find(?: all| the)?|list(?: all| the)?) files? (?:that )?(?:contains?|containing|mentions?|mentioning) TEXT',
  'where (?:is|does|do|are) TEXT (?:used|mentioned|appear|occur)(?: in (?:ANYWHERE|PATH))?',
  '(?:find|show me) where TEXT (?:is used|is mentioned|appears|occurs)(?: in (?:ANYWHERE|PATH))?',
  'does PATH (?:contain|mention) TEXT',
  '(?:[在从]? (?:ANYWHERE|PATH) INSIDE[，,]? )?SEEK TEXT',
  'SEEK (?:ANYWHERE|PATH) INSIDE的 TEXT',
  '哪[些个]文件里?(?:包含|含有|提到|出现|有)了? TEXT',
  'TEXT (?:出现在哪里?|在哪里?(?:用到|出现)[了过]?)',
);
const REPLACE = forms(
  '(?<verb>replace|change|swap) TEXT (?:with|to|by|into) OTHER (?:everywhere )?(?:in|inside|throughout) PATH',
  '(?<verb>replace|change|swap) TEXT in PATH (?:with|to|by|into) OTHER',
  'in PATH,? (?<verb>replace|change|swap) TEXT (?:with|to|by|into) OTHER',
  '[把将] PATH INSIDE?的? TEXT SWAP OTHER',
  '在? PATH INSIDE[，,]? [把将] TEXT SWAP OTHER',
  '用 OTHER (?<verb>替换|换)掉? PATH INSIDE?的 TEXT',
);
const CREATE_EMPTY = forms(
  '(?:create|make|add) PATH,? (?:(?:with no|containing no|without(?: any)?) (?:text|contents?)|(?:with|containing) nothing|with empty contents?)(?: in it| inside)?',
  '(?:create|make|add) PATH,? (?:and|but) (?:leave|keep) it (?:empty|blank)',
  '(?:创建|新建|建) PATH [，,]? (?:(?:文件)?内容[是为留]?空的?|留空|(?:里面)?(?:什么[都也][不别]写|(?:不要?写|不要|没有)(?:任何)?(?:内容|文字|东西)))',
);
const CREATE = forms(
  '(?:create|make|write|add) PATH,? (?<verb>(?:with|containing) the (?:text|words?|contents?|line)|with (?:text|contents?)|saying|that says|containing|that contains|with):? TEXT(?: in it| inside)?',
  '(?:create|make) PATH and (?<verb>write|put) TEXT (?:in|into|to) it',
  '(?<verb>write|save|put) TEXT (?:to|into|in) PATH',
  '(?:创建|新建|建) PATH [，,]? (?:文件)?(?<verb>内容[是为]?|(?:里面|并)?写[入上着]?)[:：]? TEXT',
  '[把将] TEXT (?<verb>写[入进到]|保存到|存到) PATH INSIDE?',
  '[在往向] PATH INSIDE? (?<verb>写[入上]?) TEXT',
);

/** The requests that hold free text: a word to find, a replacement, a new file's content. */
export function textTask(clause: string, it?: string): Task | undefined {
  const pathFrom = (written = ''): string | undefined => (written === 'it' ? it : unquoted(written));
  const fileFrom = (written?: string): string | undefined => {
    const path = pathFrom(written);
    return path && (isPath(path) || /\.\w+$/.test(path)) ? path : undefined;
  };

  for (const slots of matchesOf(SEARCH, clause)) {
    // "Find unused imports" is a job, where "search for unused imports" may be a text.
    const maxWords = /search|grep|搜/i.test(clause) ? 2 : 1;
    if (namesKindOfThing(slots.text ?? '', clause)) continue;
    const text = literal(slots.text?.replace(/^(?:all |every |所有的? ?)/i, ''), maxWords);
    const path = pathFrom(slots.path);
    if (text && path !== undefined && !/^(?:web|internet|online|google)$/i.test(path)) {
      return { act: 'search', text: text.replace(/^(TODO|FIXME)s$/, '$1'), path: path || undefined };
    }
  }
  for (const slots of matchesOf(REPLACE, clause)) {
    const from = literal(slots.text?.replace(/^(?:all |every |所有的? ?)(?!occ|inst)/i, ''), 2);
    const [path, to] = [fileFrom(slots.path), literal(slots.other, 2)];
    if (!path || !from || to === undefined) continue;
    // Two bare words may describe: "first cat", "upper case".
    if ((from === slots.text && from.includes(' ')) || (to === slots.other && to.includes(' '))) continue;
    const mayMeanValue = /change|改/i.test(slots.verb ?? '') && from === slots.text;
    return { act: 'replace', path, from, to, mayMeanValue };
  }
  for (const slots of matchesOf(CREATE_EMPTY, clause)) {
    const path = fileFrom(slots.path);
    if (path) return { act: 'create', path, text: '' };
  }
  for (const slots of matchesOf(CREATE, clause)) {
    const [path, text] = [fileFrom(slots.path), contentOf(slots.text, slots.verb ?? '')];
    if (path && text !== undefined && !(isPath(text) && (text === slots.text || hasHan(text))))
      return { act: 'create', path, text };
  }
  return undefined;
}

/** "Find secrets", "search for hardcoded passwords" and "找漏洞" ask for judgement, and not for those letters. */
function namesKindOfThing(text: string, clause: string): boolean {
  const asksToFind = /^(?:find|look)\b(?!.*\bfiles?\b)|(?<!查)找/i.test(clause);
  const isPlural = /^(?!the (?:word|text|string|phrase) )(?:[a-z-]+ )*[a-z]+[a-rt-z]s$/.test(text);
  return asksToFind ? isPlural || /^\p{Script=Han}+$/u.test(text) : isPlural && text.includes(' ');
}

function matchesOf(patterns: RegExp[], clause: string): Partial<Record<string, string>>[] {
  return patterns.flatMap((pattern) => {
    const slots = pattern.exec(clause)?.groups;
    return slots ? [slots] : [];
  });
}
