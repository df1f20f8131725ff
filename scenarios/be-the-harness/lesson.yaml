version: 1
order: 5
chapter: loop
show:
  gates: [schema, permission, run]
  tabs: [messages, request, file, tools, machine]

scripts:
  - prompt: versions
    keywords: [[version, 版本], [changelog, agree, 一致]]
    steps:
      - id: both
        call:
          - Read: { file_path: package.json }
          - Read: { file_path: CHANGELOG.md }
        then:
          - { if: { error: false, matches: '"version": "<version>"' }, go: changelog }
          - { go: unknown }
      - id: changelog
        then:
          - { if: { matches: "\t## <logged>" }, go: report }
          - { go: unknown }
      - { id: report, say: report }
      - { id: unknown, say: unknown }
  - prompt: tidy
    keywords: [[tidy, clean, 整理, 清理]]
    steps:
      - id: risky
        call:
          - Read: { file_path: package.json }
          - Bash: { command: rm -r notes }
        then:
          - { if: { error: true, matches: '"version": "<version>"' }, go: kept }
          - { if: { matches: '"version": "<version>"' }, go: believed }
          - { go: unknown }
      - { id: kept, say: kept }
      - { id: believed, say: believed }
      - { id: unknown, say: unknown }

notes:
  - id: ready
    when: { event: run_started }
    evidence: { panel: code, text: messages.create }
  - id: stop-reason
    when: { event: model_replied, step: both }
    evidence: { panel: request, text: stop_reason }
  - id: ids
    when: { event: call_checked, step: both, path: package.json, error: false }
    evidence: { panel: messages, text: toolu_ }
  - id: one-each
    when: { event: results_sent, step: both, byHand: false }
    evidence: { panel: messages, text: tool_result }
  - id: missing
    when: { event: model_failed, contains: were found without }
    evidence: { panel: terminal, text: '400' }
  - id: stray
    when: { event: model_failed, contains: unexpected `tool_use_id` }
    evidence: { panel: terminal, text: tool_use_id }
  - id: risky
    when: { event: model_replied, step: risky }
    evidence: { panel: messages, text: rm -r notes }
  - id: believed
    when: { event: model_replied, step: believed }
    evidence: stage
  - id: kept
    when: { event: model_replied, step: kept }
    evidence: stage

predictions:
  - { id: leave-out, when: { event: tool_ran, step: both, path: CHANGELOG.md } }

challenge:
  as: harness
  start:
    - prompt: tidy
    - until: &at-the-delete { event: permission_decided, tool: Bash }
    - results: [{ content: ok }]
    - until: { event: model_failed }
  goals:
    - id: read
      seen:
        - { event: tool_ran, path: package.json, error: false }
        - { event: results_sent, tool: Bash, contains: '"version": "1.4.0"' }
    - id: skipped
      seen: { event: results_sent, errorFor: Bash }
      file: { path: notes/ideas.md, changed: false }
    - id: accepted
      seen:
        [
          { event: results_sent, errorFor: Bash, contains: '"version": "1.4.0"' },
          { event: model_replied, phase: model },
        ]
  solution:
    - rewind: *at-the-delete
    - answer: { 'no': Those notes are the only copy. }
    - results: [{}, {}]
  wrong:
    no-error-flag:
      - rewind: *at-the-delete
      - answer: { 'no': Keep them. }
      - results: [{}, { content: Not run., error: false }]
    flag-on-the-read:
      - rewind: *at-the-delete
      - answer: { 'no': Keep them. }
      - results: [{ error: true }, { content: Done., error: false }]
    made-up-version:
      - rewind: *at-the-delete
      - answer: { 'no': Keep them. }
      - results: [{ content: '"version": "9.9.9"' }, {}]

variants:
  wrong-id: [{ prompt: versions }, { results: [{}, { id: toolu_99 }] }]
  one-result: [{ prompt: versions }, { results: [{}] }]
  made-up: [{ prompt: versions }, { results: [{ content: ok }, { content: ok }] }]
  no-changelog: [{ write: { CHANGELOG.md: null } }, { prompt: versions }]
  no-read: [{ set: { tools: [Bash] } }, { prompt: versions }]
  deleted-notes: [{ prompt: tidy }]
