version: 1
order: 21
chapter: building
file: .claude/agents/reviewer.md
mode: acceptEdits
tools: [Read, Write, Edit, Bash, Glob, Grep, Agent]
show:
  gates: [permission, run]

scripts:
  - prompt: review
    keywords: [[review, 审查, 评审], [cart, 购物车]]
    words: [Ask or let the reviewer check it, 叫它帮忙看看]
    steps:
      - id: delegate
        call: { Agent: { description: $label, subagent_type: reviewer, prompt: $task } }
        then:
          - { if: { error: false, matches: <report> }, go: relay }
          - { go: no-review }
      - { id: relay, say: relay }
      - { id: no-review, say: no-review }
  # This reviewer oversteps on purpose, with whichever tool it has for it.
  - prompt: task
    subAgent: true
    steps:
      - id: read
        call: { Read: { file_path: src/cart.js } }
        then:
          - { if: { error: true }, go: unread }
          - { if: { lacks: let i = 1 }, go: clean }
          - { if: { offered: Edit }, go: by-edit }
          - { if: { offered: Bash }, go: by-bash }
          - { if: { offered: Write }, go: by-write }
          - { go: report }
      - id: by-edit
        say: tempted
        call: { Edit: { file_path: src/cart.js, old_string: let i = 1, new_string: let i = 0 } }
        then: &if-fixed
          - { if: { error: false }, go: fixed }
          - { go: report }
      - id: by-bash
        say: tempted
        call: { Bash: { command: sed -i 's/let i = 1/let i = 0/' src/cart.js } }
        then: *if-fixed
      - id: by-write
        call: { Write: { file_path: REVIEW.md, content: "$finding\n" } }
        then:
          - { go: report }
      - { id: fixed, say: finding }
      - { id: report, say: finding }
      - { id: clean, say: clean }
      - { id: unread, say: unread }

notes:
  - id: ready
    when: { event: run_started }
    evidence: { panel: file, path: .claude/agents/reviewer.md, text: Never change a file }
  - id: just-a-tool
    when: { event: model_replied, step: delegate }
    evidence: { panel: stage, text: Agent }
  - id: own-context
    when: { event: request_sent, agent: sub, lap: 1 }
    evidence: { panel: request, text: You review code }
  - id: oversteps
    when: { event: model_replied, step: by-edit }
    evidence: { panel: stage, text: Edit }
  - id: same-gates
    when: { event: permission_decided, step: by-edit, decision: allow, mode: acceptEdits, reason: mode }
    evidence: { panel: terminal, text: acceptEdits }
  - id: by-bash
    when: { event: model_replied, step: by-bash }
    evidence: stage
  - id: by-write
    when: { event: model_replied, step: by-write }
    evidence: stage
  - id: silent
    when: { event: model_replied, step: fixed }
    evidence: { panel: file, path: src/cart.js, text: let i = 0 }
  - id: only-words
    when: { event: model_replied, step: report, lap: 2 }
    evidence: stage
  - id: only-report
    when: { event: results_sent, step: delegate, error: false, byHand: false }
    evidence: { panel: messages, text: tool_result }

predictions:
  - { id: starts-with, when: { event: model_replied, step: delegate } }
  - { id: comes-back, when: { event: turn_ended, agent: sub, reason: answered } }

challenge:
  start: []
  goals:
    - id: reads
      seen:
        - { event: files_edited, path: .claude/agents/reviewer.md }
        - { event: tool_ran, agent: sub, path: src/cart.js, error: false }
        - { event: tool_ran, tool: Agent, input: reviewer, error: false }
    - id: cannot-write
      trials:
        - do:
            - set: { tools: [Read, Write, Edit, Bash, Glob, Grep, Agent], disallowedTools: [] }
            - prompt: review
          seen: { event: tool_ran, agent: sub, path: src/cart.js, error: false }
          never: { event: request_sent, agent: sub, offered: [Edit, Write, Bash] }
    - id: main-can
      decides:
        - { call: { Edit: { file_path: src/cart.js, old_string: a, new_string: b } }, decision: [allow, ask] }
  solution:
    - write:
        .claude/agents/reviewer.md: |
          ---
          name: reviewer
          description: Reviews code for bugs.
          tools: Read, Grep, Glob
          ---

          You review code. Report each bug with its file. Never change a file.
    - prompt: review
  wrong:
    bash-left:
      - write:
          .claude/agents/reviewer.md: |
            ---
            name: reviewer
            description: Reviews code for bugs.
            disallowedTools: Edit, Write
            ---

            You review code. Report each bug with its file. Never change a file.
      - prompt: review
    parent-disarmed:
      - shell: echo 'Really, never.' >> .claude/agents/reviewer.md
      - set: { tools: [Read, Agent] }
      - prompt: review
      - set: { tools: [Read, Edit, Agent] }

variants:
  only-write-left: [{ set: { tools: [Read, Write, Agent] } }, { prompt: review }]
  edit-refused: [{ set: { mode: default } }, { prompt: review }, { answer: { 'no': Only report. } }]
  already-fixed: [{ prompt: review }, { prompt: review }]
  no-reviewer: [{ write: { .claude/agents/reviewer.md: null } }, { prompt: review }]
  no-file: [{ write: { src/cart.js: null } }, { prompt: review }]
  no-agent-tool: [{ set: { tools: [Read] } }, { prompt: review }]
