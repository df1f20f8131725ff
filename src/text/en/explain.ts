import { plural } from '../numbers.ts';

/** A headline, then its paragraphs. Arguments arrive already marked up as code where they are code. */
export type Explained = [headline: string, ...paragraphs: string[]];

const explained = <Key extends string>(table: Record<Key, Explained>): Record<Key, Explained> => table;

export default {
  ready: [
    'Nothing has happened yet.',
    'Type a prompt. The model will see only what the harness sends it.',
  ] as Explained,
  prompt: [
    'Your words go to the harness.',
    'It adds them to `messages`, the list that it sends to the model.',
  ] as Explained,
  task: [
    'The sub-agent starts with an empty context.',
    'Its first message is the task. It knows nothing else of the conversation above it.',
  ] as Explained,
  context: (label: string) =>
    explained({
      claude_md: [
        `The harness adds ${label}.`,
        'The file goes into a user message as plain text. It guides the model and enforces nothing.',
      ],
      skills: [
        'The harness lists the skills.',
        'Only names and descriptions go in. A skill’s body costs tokens once it is used.',
      ],
      agents: [
        'The harness lists the sub-agents.',
        'The model picks one by its description, through the `Agent` tool.',
      ],
      command: [
        `The harness expands ${label}.`,
        'A slash command is stored text. The harness looks it up and adds it to your message.',
      ],
      hook: ['A hook adds text.', 'It goes into a user message, where the model reads it.'],
      plan_mode: [
        'The harness tells the model about plan mode.',
        'The note is only text. It is the permission gate that holds changes back.',
      ],
      task: [
        'A background command has news.',
        'It ran on while the loop went round, on a simulated clock. The harness adds a notice to the next request.',
      ],
      summary: [
        'A summary replaces the conversation.',
        'The next request is smaller. Whatever the summary leaves out, the model no longer knows.',
      ],
    }),
  mcp: (tools: number): Explained => [
    'The harness asks each MCP server for its tools.',
    `They talk JSON-RPC. ${plural(tools, 'tool')} came back, and to the model they look like any other. The Tools panel shows the exchange.`,
  ],
  request: (messages: number, tools: number): Explained => [
    'The harness sends the request.',
    `It holds the system prompt (standing instructions), ${tools ? `a list of ${plural(tools, 'tool')}` : 'no tools'} and ${plural(messages, 'message')}. That text is all the model knows.`,
  ],
  requestAgain: (lap: number, messages: number): Explained => [
    `Lap ${lap}: everything is sent again.`,
    `The model keeps nothing between requests, so all ${messages} messages go, with the newest at the end.`,
  ],
  thinkingDropped: 'Earlier thinking blocks are left out: their signatures no longer fit this request.',
  toolUse: (tool: string): Explained => [
    `The model asks for ${tool}.`,
    'A `tool_use` block is only text: a name and an input. Nothing has run yet.',
  ],
  toolUses: (count: number): Explained => [
    `The model asks for ${count} calls at once.`,
    'Nothing has run yet. Here they go through the gates one by one; the real harness overlaps those that only read. All results return in one message.',
  ],
  answer: [
    'The model answers in words.',
    'This reply asks for no tool, so the loop has nothing more to do.',
  ] as Explained,
  emptyReply: [
    'The reply is empty.',
    'The model wrote nothing, or its server dropped a call that it could not read. With no call, the loop ends.',
  ] as Explained,
  stopped: explained({
    max_tokens: [
      'The reply was cut off.',
      'It reached `max_tokens`. A call in it may be incomplete, so none is run.',
    ],
    refusal: ['The model declined.', 'The request succeeded, and the reply is a refusal. No tool is run.'],
    model_context_window_exceeded: [
      'The context is full.',
      'The reply was cut off and no tool is run. Type `/compact` to shrink the conversation.',
    ],
    pause_turn: ['The model paused.', 'The harness sends the conversation again so that it can go on.'],
  }),
  stoppedOtherwise: (reason: string): Explained => [
    'The model stopped.',
    `Its \`stop_reason\` is ${reason}, which is not a request for tools, so none is run.`,
  ],
  offScript: explained({
    unknown_prompt: [
      'Off script: no lines for that prompt.',
      'This model is a script, and it will not pretend. Pick a suggested prompt, or let a live model or yourself take over.',
    ],
    unexpected_result: [
      'Off script: the result was unforeseen.',
      'The tools really ran, and the script has no branch for what came back. Step back and change something, or take over.',
    ],
    missing_tool: [
      'Off script: its tool is not on offer.',
      'A model chooses among the tools in the request. A live one might find another way; this script has none.',
    ],
  }),
  modelFailed: explained({
    bad_request: [
      'The API refused the request.',
      'The model never saw it. Sent unchanged, it will fail again.',
    ],
    auth: [
      'The endpoint refused the key.',
      'Check the key and its account, then try again. Nothing is lost.',
    ],
    not_found: [
      'The endpoint does not know that model or path.',
      'Check the model and the base URL, then try again.',
    ],
    rate_limit: ['Too many requests.', 'Wait a moment and try again. Nothing is lost.'],
    overloaded: ['The endpoint is overloaded.', 'That is not your doing. Try again: nothing is lost.'],
    server: ['The endpoint failed.', 'Try again: nothing is lost.'],
    network: [
      'The endpoint could not be reached.',
      'It may be down, or may not allow requests from this page (CORS): “Test connection” in the live settings finds out which. Nothing is lost.',
    ],
    cut_off: [
      'The reply broke off.',
      'Half a call is never run. The part that arrived is dropped, and you can try again.',
    ],
    broken_tool_json: [
      'The model wrote a call that is not JSON.',
      'It cannot be run. The reply is dropped, and you can try again.',
    ],
  }),
  valid: (tool: string): Explained => [
    'The call fits its schema.',
    `There is a tool named ${tool}, and the input has the right fields. That says nothing about whether it is allowed.`,
  ],
  invalid: 'The call turns back at the first gate.',
  hooks: (event: string): Explained => [
    `A ${event} hook runs.`,
    'A hook is your own command. The harness runs it every time, whatever the model thinks.',
  ],
  hookEffect: {
    block: 'It objected. Exit code 2, or a JSON decision, is how a hook blocks.',
    late: 'It objected, but the tool has already run. The model gets its words with the result.',
    stop: 'It objected to stopping, so its words go to the model and the loop goes on.',
    halt: 'It ends the turn.',
    permission: 'It gave the permission gate its own decision. Deny and ask rules still come first.',
    rewrite: 'It rewrote what passes through.',
    context: 'It added text for the model.',
    failed: 'It failed, but not with exit code 2, so it blocks nothing.',
    unknown:
      'What it would do is unknown, because it needs something that the simulator lacks. The run goes on with what it managed here.',
    none: 'It raised no objection.',
  },
  decided: {
    allow: 'The permission gate lets it through.',
    ask: 'The harness stops and asks you.',
    deny: 'The permission gate turns it back.',
  },
  question: [
    'The model has a question for you.',
    'Even asking you is a tool call. Your answer goes back as its result.',
  ] as Explained,
  byHand: [
    'You are the harness. Will you run it?',
    'No rule and no hook decides now. Run it, refuse it, or write any result you like.',
  ] as Explained,
  answered: explained({
    yes: ['You said yes.', 'That holds for this one call. The model will never learn that you were asked.'],
    always: ['You said yes, from now on.', 'The harness remembers it until a restart. Nothing is saved.'],
    saved: [
      'You said yes, from now on.',
      'The harness wrote an allow rule into `.claude/settings.local.json`, so it outlasts a restart.',
    ],
    no: [
      'You said no.',
      'The call does not run. It still gets a result, and with no reason from you the turn ends there.',
    ],
    comment: [
      'You said no, and why.',
      'The call does not run. Your words go to the model as an error result, and it can try another way.',
    ],
  }),
  delegated: (name: string): Explained => [
    `A second loop opens: ${name}.`,
    'It has its own context and its own tools. The main agent waits, and will get only the final report.',
  ],
  reported: [
    'The report becomes a tool result.',
    'Whatever else the sub-agent read stays in its own context, which is now dropped.',
  ] as Explained,
  ran: (tool: string): Explained => [
    `The harness runs ${tool}.`,
    'The output is real. The model has not seen it yet.',
  ],
  ranBadly: (tool: string): string => `${tool} ran, and failed.`,
  errorIsFeedback: 'The loop does not stop: the error becomes the result, for the model to read.',
  changed: (files: string): string => `It changed ${files}.`,
  canned: 'The web here is canned: these pages come with the lesson, and nothing was fetched.',
  failures: {
    unknown_tool: 'No tool has that name.',
    unavailable_tool: 'That tool was not offered in the request.',
    invalid_input: 'The input does not fit the tool’s schema.',
    denied: 'It is not allowed.',
    refused: 'You refused it.',
    interrupted: 'It was interrupted.',
    timeout: 'It ran out of time and was stopped.',
    not_found: 'What it names does not exist.',
    not_a_file: 'The path is not a text file.',
    too_large: 'There is too much text for one result.',
    changed_since_read: 'The file changed after it was read, and Write would undo that.',
    not_read_yet: 'A file must be read before it is changed.',
    no_match: 'The file does not hold `old_string`.',
    many_matches: '`old_string` fits more than one place.',
    no_change: 'The edit would change nothing.',
    already_exists: 'The file is already there.',
    bad_pattern: 'The pattern is not valid.',
    exit_code: 'The command ended with an exit code that means failure.',
    failed: 'The result says why.',
  },
  results: (count: number): Explained => [
    count === 1 ? 'The result goes into a user message.' : `All ${count} results go into one user message.`,
    'The API has no role for tools. A `tool_result` rides in a user message, tied to its call by the id.',
  ],
  resultsWithError: '`is_error` marks a call that failed or was refused.',
  resultsByHand: [
    'You sent the results yourself.',
    'The API checks only that every id is answered. Nobody checks that a result is true.',
  ] as Explained,
  ended: explained({
    answered: ['The turn is over.', 'The harness shows you the answer and waits for your next prompt.'],
    interrupted: [
      'You stopped the turn.',
      'Every open call was given a result, so the conversation can go on from here.',
    ],
    refused: [
      'The turn ends at your no.',
      'The refusal waits in `messages`. The model will read it with your next prompt.',
    ],
    lap_cap: [
      'The harness stops the loop.',
      'This prompt reached the cap on laps. A model can ask for tools for ever, so the limit has to live in the harness.',
    ],
    spend_cap: [
      'The spending cap is reached.',
      'No further request is sent. Raise the cap in the live model’s settings to go on.',
    ],
    hook: ['A hook ended the turn.', 'Its message is for you, in the terminal.'],
    compacted: ['The conversation is compacted.', 'Your next prompt follows the summary.'],
    unknown_command: [
      'There is no such command.',
      'The harness looks up slash commands itself. Nothing was sent to the model.',
    ],
  }),
  subAgentEnded: [
    'The sub-agent is done.',
    'Its last words go back to the loop that started it.',
  ] as Explained,
  interrupted: [
    'You interrupt.',
    'The harness drops what it was doing. Calls that are still open will get an error result.',
  ] as Explained,
  editedSettings: (file: string): Explained => [
    `You edited ${file}.`,
    'The harness reads it at its next decision. The Rules panel shows what is now in force.',
  ],
  brokenSettings: (file: string): Explained => [
    `${file} is not valid JSON.`,
    'Until it is, none of its rules apply. The Rules panel names the line.',
  ],
  edited: (files: string): Explained => [
    `You changed ${files}.`,
    'The model is not told. It finds out only if a tool reads the file.',
  ],
  ownCommand: [
    'You ran a command yourself.',
    'It passed no gate, and the model hears nothing of it.',
  ] as Explained,
  mode: (mode: string): string => `The mode is now ${mode}.`,
  setup: [
    'You changed the harness’s setup.',
    'The next request lists the tools that are on now. The model knows of no others.',
  ] as Explained,
  restarted: [
    'The harness restarts.',
    'The conversation is gone, and so is every approval that was not saved to a file. The files stay.',
  ] as Explained,
};
