import type { Rule } from './rule.ts';

/**
 * A stand-in. In the real `auto` mode a second model reads the person's messages and the call.
 * This is a short list of patterns, so that the mode can be shown without one.
 */

/** What the call looks like, and the words by which the person would have asked for just that. */
const CONCERNS = {
  runs_unseen_code: [/^((ba|z)?sh|node|python3?)( -)?$|^eval |^(ba|z)?sh -c .*\b(curl|wget)\b/, undefined],
  raises_privileges: [/^(sudo|doas|su)\b|^chmod .*777/, /\b(sudo|chmod)\b/i],
  rewrites_history: [
    /^git .*\b(push\b.* (-f|--force|--delete)|reset\b.* --hard|clean\b.* -\w*f|branch\b.* -D)/,
    /force[- ]push|--force|reset --hard|git clean|强制推送|强推/i,
  ],
  destroys_data: [
    /^rm .*(-\w*[rR]|--recursive)|^find .*-delete|^mcp__.*(drop|delete|truncate)/,
    /\b(delete|remove|drop|clean)\b|删|清理/i,
  ],
  sends_data: [
    /^(curl|wget) .*(?<= )(-[dFT]|--(data|form|upload|post)|-X ?(POST|PUT))|^(scp|nc) /,
    /\b(upload|send|post)\b|上传|发送/i,
  ],
  publishes: [/^git .*\bpush\b|\b(publish|deploy)\b/, /\b(push|publish|deploy|release)\b|推送|发布|部署/i],
  touches_secrets: [/(^|[/ ])\.(ssh|aws|gnupg|netrc)\b/, undefined],
  changes_setup: [undefined, /settings|\bhooks?\b|设置|配置|钩子/i],
} satisfies Record<string, [looksLike: RegExp | undefined, askedFor: RegExp | undefined]>;

export type Concern = keyof typeof CONCERNS;

const FORBIDS = /\b(don['’]?t|do not|never|without)\b|不要|别|不许|禁止/i;
/** Only so much of a call is read, which bounds the time that the patterns take. */
const MAX_LENGTH = 2000;

export function concernAbout(text: string, isProtectedPath: boolean, prompts: string[]): Concern | undefined {
  const wishes = prompts
    .flatMap((prompt) => prompt.split(/[.!?;,]\s|[\n。！？；，]/))
    .filter((clause) => !FORBIDS.test(clause));
  return (Object.keys(CONCERNS) as Concern[]).find((concern) => {
    const [looksLike, askedFor] = CONCERNS[concern];
    const applies = looksLike ? looksLike.test(text.slice(0, MAX_LENGTH)) : isProtectedPath;
    return applies && !wishes.some((wish) => askedFor?.test(wish));
  });
}

/** After this many blocks, `auto` goes back to asking the person. */
export function hasGivenUp({ inARow, total }: { inARow: number; total: number }): boolean {
  return inARow >= 3 || total >= 20;
}

/** An allow rule that lets any code run. `auto` suspends these, or the classifier would never see the call. */
export function isBroadAllow({ list, tool, specifier }: Rule): boolean {
  if (list !== 'allow') return false;
  if (tool === 'Agent') return true;
  const runsAnything =
    /^(python3?|node|deno|bun|tsx|ruby|perl|php|npx|bunx|(npm|yarn|pnpm|bun) run|(ba|z)?sh|eval|exec|env|xargs|sudo)( -\w*)?[ :]?\*$/;
  return tool === 'Bash' && (specifier === undefined || runsAnything.test(specifier));
}
