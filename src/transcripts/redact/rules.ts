export type FindingKind = 'key' | 'private_key' | 'password' | 'email' | 'home' | 'custom';

export interface Rule {
  kind: FindingKind;
  /** The part to hide is group 1 if there is one, and then it ends the match. */
  pattern: RegExp;
  /** Matches that are ordinary after all. */
  except?: (value: string, match: string) => boolean;
}

const KEY_SHAPES = [
  'sk-(?=[\\w-]{0,200}[A-Z0-9])[\\w-]{20,}',
  '[srp]k_(?:live|test)_\\w{16,}',
  'whsec_\\w{20,}',
  'gh[pousr]_\\w{30,}',
  'github_pat_\\w{30,}',
  'glpat-[\\w-]{20,}',
  'x(?:ox[a-z]|app)-[\\w-]{10,}',
  '(?:AKIA|ASIA)[A-Z0-9]{16}',
  'AIza[\\w-]{30,}',
  'ya29\\.[\\w-]{20,}',
  '(?:npm|hf|gsk|dop_v1|shpat)_[A-Za-z0-9]{30,}',
  '(?:pypi|xai)-[\\w-]{40,}',
  'SG\\.[\\w-]{16,64}\\.[\\w-]{16,}',
  'eyJ[\\w-]{8,8000}\\.[\\w-]{8,}\\.[\\w-]*',
];

const SECRET_NAME =
  '(?:secret|password|passwd|passphrase|token|credentials?|(?:api|access|secret|private|account|auth)[_-]?key)(?:_base)?';

const ASSIGNMENT = `${SECRET_NAME}\\\\?["']? {0,3}[:=] {0,3}`;

/** A field of a call's input or of a request whose whole value is a secret. */
export const SECRET_FIELD = new RegExp(`${SECRET_NAME}$`, 'i');

/** Words that name a role, and that would be hidden all over the transcript if taken for a person. */
export const COMMON_NAMES = new Set(
  'user users username learner root admin runner ubuntu node dev app test shared public default guest home me you'.split(
    ' ',
  ),
);

/** A variable, a placeholder or a type in the place of a secret. */
export function isPlaceholder(value: string): boolean {
  return /^[$<%*{[]|^(?:your|example|dummy|changeme|placeholder|xxx|password$|secret$|string$)/i.test(value);
}

function isCode(value: string, match: string): boolean {
  if (
    isPlaceholder(value) ||
    /^[A-Za-z_]\w{0,30}(?:\??\.[A-Za-z_]\w{0,40}){1,6}!?$|^\d{1,9}(?:\.\d+)?(?:e-?\d+)?$/.test(value)
  )
    return true;
  const before = match.slice(0, -value.length);
  const isLiteral = /["']$/.test(before) || /^[A-Z_]+=$/.test(before);
  if (!/["']$/.test(before) && /[([{]/.test(value)) return true;
  // A bare word is a variable. Many things called a token are not secrets, so those need a digit too.
  if (!/\d/.test(value)) return !isLiteral || (/^token/i.test(before) && value.length < 20);
  return !isLiteral && /^[a-z]+\d{0,3}(?:[A-Z_][a-z]{2,}\d{0,3}){1,6}$/.test(value);
}

/**
 * Each pattern starts at a fixed word or at the start of a run, and whatever it may give up on is bounded,
 * so time is linear. Earlier rules win where matches overlap.
 */
export const RULES: readonly Rule[] = [
  {
    kind: 'private_key',
    pattern:
      /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,10}-----(?=[^]{0,200}?[A-Za-z0-9+/]{20})(?:[^-]|-(?!-)){0,16000}(?:-----END [A-Z ]{0,40}-----)?/g,
  },
  { kind: 'key', pattern: new RegExp(`(?:(?<![\\w-])|(?<=\\\\n))(?:${KEY_SHAPES.join('|')})`, 'g') },
  { kind: 'key', pattern: /hooks\.slack\.com\/services\/([\w/]{20,})/g },
  {
    kind: 'key',
    pattern: /\b(?:Bearer|Basic) ([\w.~+/=-]{16,})/g,
    except: (value) => !/[\d=]|[a-z][A-Z]/.test(value) || isPlaceholder(value),
  },
  { kind: 'password', pattern: /:\/\/[^\s:/@]{0,100}:([^\s/@]{1,200})(?=@)/g, except: isPlaceholder },
  { kind: 'password', pattern: new RegExp(`${ASSIGNMENT}\\\\?["']([^\\s"'\\\\]{6,})`, 'gi'), except: isCode },
  {
    kind: 'password',
    pattern: new RegExp(`${ASSIGNMENT}([^\\s"'\`\\\\,;)<>}\\]]{6,})`, 'gi'),
    except: isCode,
  },
  {
    kind: 'email',
    pattern: /(?<![\w.%+-])[\w.%+-]{1,64}@(?:[A-Za-z0-9-]{1,63}\.){1,8}[A-Za-z]{2,24}\b/g,
    except: (value) => /^git@|\.(?:png|jpe?g|gif|svg|webp|js|ts|css|json|patch|tgz)$/.test(value),
  },
  {
    kind: 'home',
    pattern:
      /(?:(?:(?<![\w.])|(?<=\\n|\/[a-z]|\/var|\/Data))\/(?:Users|home)\/|[A-Za-z]:\\{1,4}Users\\{1,4})((?:[\p{L}\p{N}_.-]{1,40} (?=[\p{L}]{1,40}\\))?[\p{L}\p{N}_](?:[\p{L}\p{N}_.-]{0,62}[\p{L}\p{N}_])?)/gu,
    except: (name) => COMMON_NAMES.has(name.toLowerCase()),
  },
  {
    // Claude Code names a project's folder after its path, with dashes.
    kind: 'home',
    pattern: /(?:\/|[A-Z]-)-(?:Users|home)-(\w{1,64})/g,
    except: (name) => COMMON_NAMES.has(name.toLowerCase()),
  },
];
