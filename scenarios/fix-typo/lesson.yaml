version: 1
order: 4
chapter: loop
file: src/index.ts

scripts:
  - prompt: fix
    keywords: [[typo, spell, 拼写, 错别字, 错字, 拼错], [index]]
    steps:
      - id: read
        call: { Read: { file_path: src/index.ts } }
        then:
          - { if: { error: true }, go: unread }
          - { if: { lacks: recieve }, go: clean }
      - id: edit
        say: found
        call: { Edit: { file_path: src/index.ts, old_string: recieve, new_string: receive } }
        then:
          - { if: { error: false }, go: done }
          - { if: { contains: replace_all }, go: edit-all }
          - { if: { contains: refused }, go: refused }
          - { go: failed }
      - id: edit-all
        say: several
        call: { Edit: { file_path: src/index.ts, old_string: recieve, new_string: receive, replace_all: true } }
        then:
          - { if: { error: true }, go: failed }
      - { id: done, say: done }
      - { id: refused, say: refused }
      - { id: failed, say: failed }
      - { id: clean, say: clean }
      - { id: unread, say: unread }
  - prompt: other
    keywords: [[greet, 问候]]
    steps:
      - id: read-greet
        call: { Read: { file_path: src/greet.ts } }
        expect: { contains: Helo }
      - call: { Edit: { file_path: src/greet.ts, old_string: Helo, new_string: Hello } }
      - say: greeted

notes:
  - { id: ready, when: { event: run_started } }
  - { id: look-first, when: { event: model_replied, step: read } }
  - { id: schema, when: { event: call_checked, step: read, error: false } }
  - { id: reading-runs, when: { event: permission_decided, step: read, reason: read_only } }
  - { id: second-lap, when: { event: model_replied, step: edit } }
  - { id: asks, when: { event: permission_decided, step: edit, decision: ask, byHand: false } }
  - { id: said-no, when: { event: permission_answered, answer: 'no' } }
  - { id: written, when: { event: tool_ran, step: edit, error: false } }
  - { id: receipt, when: { event: results_sent, step: edit, error: false, byHand: false } }
  - { id: done, when: { event: model_replied, step: done } }
  - { id: clean, when: { event: model_replied, step: clean } }

predictions:
  - { id: first-call, when: { event: request_sent, lap: 1 } }
  - { id: if-no, when: { event: permission_decided, step: edit, decision: ask } }

challenge:
  as: model
  start: [{ prompt: other }]
  par: 2
  goals:
    - id: fixed
      seen: { event: tool_ran, driver: human, error: false, path: src/greet.ts }
      file: { path: src/greet.ts, contains: ['Hello, ${name}!', export function greet] }
      never: { event: files_edited, path: src/greet.ts }
    - id: answered
      seen: { event: model_replied, driver: human, phase: model }
  solution:
    - reply: { call: { Read: { file_path: src/greet.ts } } }
    - reply: { call: { Edit: { file_path: src/greet.ts, old_string: Helo, new_string: Hello } } }
    - reply: { say: $greeted }
  wrong:
    - reply: { say: $greeted }

variants:
  refused: [{ prompt: fix }, { answer: { 'no': Leave it. } }]
  refused-silently: [{ prompt: fix }, { answer: 'no' }]
  twice: [{ write: { src/index.ts: "// recieve\nconsole.log('recieve');\n" } }, { prompt: fix }]
  already-fixed: [{ prompt: fix }, { prompt: fix }]
  no-edit-tool: [{ set: { tools: [Read] } }, { prompt: fix }]
