import type { Finding } from '../../policy/findings.ts';
import type { JsonSlip } from '../../policy/json-source.ts';

const slips: Record<JsonSlip, string> = {
  comment: 'JSON allows no comments.',
  trailing_comma: 'JSON allows no comma before a closing bracket.',
  missing_comma: 'A comma is missing.',
  quotes: 'Text needs straight double quotes at both ends.',
  unclosed: 'A bracket or a value is missing.',
  too_deep: 'The JSON is nested too deeply.',
  other: 'This is not valid JSON.',
};

/** `subject` and `other` arrive as code. */
const findings = {
  wrong_type: (subject, other) => `${subject} must look like ${other}. It is ignored.`,
  malformed_rule: (subject) =>
    `${subject} is not a rule, so it is ignored. Write \`Tool\` or \`Tool(pattern)\`.`,
  misplaced_key: (subject, other) => `${subject} belongs inside ${other}. Here it is ignored.`,
  unknown_key: (subject, other) => `${subject} is ignored. The known keys are ${other}.`,
  repeated_key: (subject) => `${subject} stands twice in one object, and only the later one counts.`,
  unknown_mode: (subject, other) => `${subject} is not a mode. The modes are ${other}.`,
  ignored_mode: (subject) => `A project’s own settings cannot start the harness in ${subject}.`,
  hook_not_simulated: (subject) => `${subject} hooks are not run here.`,
  broken_matcher: (subject) =>
    `The matcher ${subject} is not a valid regular expression, so it matches nothing.`,
  rule_as_matcher: (subject) =>
    `A matcher sees only the tool’s name, so ${subject} never matches. Put it in the hook’s \`if\`.`,
  wrong_case: (subject, other) => `Names are case-sensitive: ${subject} should be ${other}.`,
  unknown_tool: (subject) => `No tool named ${subject} is known here.`,
  too_long: (limit) =>
    `This file is longer than ${limit} characters. It applies, but is not checked for mistakes.`,
  never_consulted: (subject, other) => `${subject} is never consulted. Write ${other}.`,
  single_slash: (subject, other) =>
    `In ${subject}, one slash is not the root of the disk. For that, write ${other}.`,
  user_anchor: (subject, other) =>
    `In user settings, ${subject} starts at \`~/.claude\`. For the project, write ${other}.`,
  shadowed: (subject, other) => `${subject} never applies: ${other} is checked first, and covers it.`,
  protected: (subject) => `${subject} never applies: no allow rule can approve an edit to a protected path.`,
  compound: (subject) =>
    `${subject} never applies: a line is split into its commands, and each needs its own rule.`,
  allow_glob: (subject) => `${subject} never applies: an allow rule must name its tool or its MCP server.`,
  misses: (subject, other) => `${subject} misses ${other}. Rules match text, not meaning.`,
  still_readable: (subject, other) =>
    `${subject} stops edits, but the model can still read the file. Deny ${other} to stop both.`,
  early_wildcard: (subject, other) => `${subject} also allows ${other}.`,
  no_boundary: (subject, other) =>
    `${subject} also allows every program whose name starts that way. For just this one, write ${other}.`,
  runs_anything: (subject) =>
    `${subject} lets any code run, and that code can do what the deny rules forbid.`,
} satisfies Record<Exclude<Finding['kind'], 'broken_json'>, (subject: string, other: string) => string>;

export default {
  slips,
  findings,
  brokenJson: (slip: string): string => `${slip} Until that is mended, the whole file is ignored.`,
  rulings: {
    hook: (message: string): string =>
      `A hook blocked it before any rule was consulted.${message && ` It said: ${message}`}`,
    unknownTool: 'There is no tool of that name.',
    removedByRule: (rule: string, layer: string): string =>
      `The deny rule ${rule} in the ${layer} removes the whole tool, so the model is never offered it.`,
    removedByFlag: '`--tools` leaves this tool out, so the model is never offered it.',
  },
};
