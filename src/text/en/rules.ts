import type { Finding } from '../../policy/findings.ts';
import type { JsonSlip } from '../../policy/json-source.ts';
import type { PassedOver } from '../../policy/passed-over.ts';

const slips: Record<JsonSlip, string> = {
  comment: 'JSON allows no comments.',
  trailing_comma: 'JSON allows no comma before a closing bracket.',
  missing_comma: 'A comma is missing.',
  quotes: 'Text needs straight double quotes at both ends.',
  unclosed: 'A bracket or a value is missing.',
  too_deep: 'The JSON is nested too deeply.',
  not_utf8: 'This is not UTF-8. Save the file as UTF-8.',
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
  unknown_event: (subject) => `No event named ${subject} is known, so its hooks never run.`,
  server_as_matcher: (subject, other) =>
    `A matcher must be a tool’s whole name, so ${subject} never matches. For the whole server, write ${other}.`,
  unset_variable: (subject, other) =>
    `The harness never sets ${subject}, so it is empty. A hook gets its input on stdin: read it with ${other}.`,
  inner_colon: (subject, other) =>
    `In ${subject}, the colon is plain text: \`:*\` is special only at the end. Write ${other}.`,
  wrong_case: (subject, other) => `Names are case-sensitive: ${subject} should be ${other}.`,
  misspelt: (subject, other) => `${subject} matches nothing. Did you mean ${other}?`,
  near_path: (subject, other) => `${subject} names no file that is here. Did you mean ${other}?`,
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
  one_tool: (subject, other) => `${subject} removes that one tool. ${other} can still change files.`,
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
  brokenJson: (slip: string): string => `${slip} Until that is fixed, the whole file is ignored.`,
  lacks: { network: 'a network', threads: 'threads', 'more time': 'more time to run' },
  rulings: {
    hook: (message: string): string =>
      `A hook blocked it before any rule was consulted.${message && ` It said: ${message}`}`,
    hookNotRun: (hook: string, needs: string[]): string =>
      `Unknown, because the hook ${hook} needs what the simulator lacks: ${needs.join(', ')}.`,
    absentScript: (hook: string): string =>
      `Unknown, because the hook ${hook} could not find a file. Add its script to the project’s files.`,
    otherwise: (decision: string): string => `Without that, the answer here is ${decision}.`,
    unknownTool: 'There is no tool of that name.',
    removedByRule: (rule: string, layer: string): string =>
      `The deny rule ${rule} in the ${layer} removes the whole tool, so the model is never offered it.`,
    removedByFlag: '`--tools` leaves this tool out, so the model is never offered it.',
  },
  /** Why an allow rule that seems to match did not approve the call. `rule` arrives as code. */
  passedOver: {
    order: (rule) => `The allow rule ${rule} matches too, but deny and ask rules come first.`,
    hook: (rule) => `The allow rule ${rule} matches too, but a hook’s question comes first.`,
    mode: (rule) => `The allow rule ${rule} does not count for this call in this mode.`,
    unclear: (rule) => `The allow rule ${rule} is passed over: a wildcard approves only plain commands.`,
    file: (rule) => `The allow rule ${rule} approves the command, not the files that it touches.`,
    protected: (rule) => `So the allow rule ${rule} is passed over.`,
    exact_only: (rule) =>
      `The allow rule ${rule} is passed over: this form deletes files or runs another command, and only a rule that spells it out in full approves it.`,
    variable: (rule) =>
      `The allow rule ${rule} is passed over: the variable in front could change which code runs.`,
    other_part: (rule) =>
      `The allow rule ${rule} covers only one command of the line, and each needs its own.`,
  } satisfies Record<PassedOver['cause'], (rule: string) => string>,
  lab: {
    title: 'Rule lab',
    intro:
      'Paste your `settings.json`, and see what the harness would decide and why. Nothing leaves this browser.',
    open: 'Open cases',
    export: 'Export cases',
    exported:
      'Saved `cases.json`, with each decision as its expectation. Check it in CI with `loopscope try cases.json`.',
    cannotExport: 'Fix the broken JSON first, or the export would leave that file out.',
    noCalls: 'Add a call first.',
    notSaved: 'This browser could not store your work. Export it before you leave.',
    tooLarge: (megabytes: number): string => `The file is larger than the limit of ${megabytes} MB.`,
    opened: (cases: number, sheets: number): string =>
      `Cases opened: ${cases}. New sheets, one for each setup: ${sheets}.`,
    sheet: 'Sheet',
    sheetName: (number: number): string => `Sheet ${number}`,
    addExample: 'New example',
    confirmRemoval: 'Remove this sheet, with its settings and calls?',
    removeSheet: 'Remove sheet',
  },
  settings: {
    title: 'Settings',
    layer: 'Layer, from the highest to the lowest',
    tabs: { managed: 'Managed', local: 'Local', project: 'Project', user: 'User' },
    inUse: 'in use',
    placeholder: 'Paste a settings.json here.',
    mode: 'Mode',
    fromSettings: (mode: string): string => `from the settings: ${mode}`,
    flags: 'Command-line flags',
    files: 'Files in the project, such as hook scripts',
    path: 'Path',
    content: 'Content',
    addFile: 'Add file',
    removeFile: 'Remove',
  },
  list: {
    title: 'Problems and warnings',
    none: 'No problems found.',
    error: 'error',
    warning: 'warning',
    line: (line: number): string => `line ${line}`,
  },
  calls: {
    title: 'Calls',
    order: 'Hooks come first, then deny, ask and allow rules, then the mode.',
    tool: (number: number): string => `Tool of call ${number}`,
    input: (number: number): string => `Input of call ${number}`,
    remove: (number: number): string => `Remove call ${number}`,
    add: 'Add a call',
    absentScript:
      'A hook could not find a file, so your real project may decide otherwise. Add the file under “Files in the project”.',
    after: (count: number): string => `Earlier calls that run first: ${count}.`,
    expected: (decision: string): string => `The case expects \`${decision}\`.`,
    failed: (cause: string): string => `The call could not be judged: ${cause}`,
  },
  hooks: {
    title: 'Fire a hook',
    event: 'Event',
    input: 'Sample input, for the hook’s stdin',
    fire: 'Fire',
    noneMatch: 'No hook in the settings matches this input.',
    exit: (code: number | null): string => (code === null ? 'timed out' : `exit ${code}`),
    blocks: {
      PreToolUse: 'Blocked: the call does not run, and the model is told why.',
      PostToolUse: 'The call has already run. The model is sent the hook’s objection.',
      PostToolUseFailure: 'The call has already failed. The model is sent the hook’s words.',
      UserPromptSubmit: 'Blocked: the prompt never reaches the model.',
      Stop: 'Blocked: the model has to go on.',
    },
    allow: 'Approved without a question, unless a deny or ask rule matches.',
    ask: 'The harness asks you, unless a deny rule matches.',
    updatedInput: 'The call’s input is replaced.',
    updatedOutput: 'The tool’s output is replaced.',
    context: 'The model is sent extra text.',
    halt: 'The turn ends.',
    nothing: 'No effect. Only exit code 2 or a JSON decision can block.',
  },
  inForce: {
    rules: 'Rules',
    none: 'No rules, so the mode decides.',
    decided: 'decided this call',
    removes: 'removes the tool',
    folders: 'Also inside the project',
  },
};
