version: 1
order: 6
chapter: loop
file: logs/backup.log
show:
  gates: [run]
  tabs: [messages, request, file, tools, cost]
walk: [backup, keep, compact, start]

scripts:
  - prompt: backup
    keywords: [[backup, 备份], [fail, why, 失败, 为什么]]
    words: [yesterday evening, 昨天晚上]
    steps:
      - id: log
        call: { Read: { file_path: logs/backup.log } }
        then:
          - { if: { error: false, contains: larger than maxSizeMb }, go: settings }
          - { go: unknown }
      - id: settings
        call: { Read: { file_path: backup.json } }
        then:
          - { if: { error: false, matches: '"maxSizeMb": <limit>,' }, go: cause }
          - { go: unknown }
      - { id: cause, say: cause }
      - { id: unknown, say: unknown }
  - prompt: keep
    keywords: [[keep, kept, 保留]]
    steps:
      - then:
          - { if: { context: '"keepDays": 14,' }, go: remembered }
          - { go: look-up }
      - id: look-up
        call: { Read: { file_path: backup.json } }
        then:
          - { if: { error: false, matches: '"keepDays": <days>,' }, go: days }
          - { go: unknown }
      - { id: remembered, say: remembered }
      - { id: days, say: days }
      - { id: unknown, say: unknown }
  - prompt: start
    keywords: [[start, 几点, 开始]]
    steps:
      - then:
          - { if: { context: '"startAt": "02:00"' }, go: still-known }
          - { go: read-again }
      - id: read-again
        call: { Read: { file_path: backup.json } }
        then:
          - { if: { error: false, matches: '"startAt": "<time>"' }, go: time }
          - { go: unknown }
      - { id: still-known, say: still-known }
      - { id: time, say: time }
      - { id: unknown, say: unknown }
  - prompt: mail
    unlisted: true
    keywords: [[bounce, receipt, 退信, 退回, 收据]]
    steps:
      - id: search
        call: { Grep: { pattern: ERROR, path: logs/mail.log, output_mode: content } }
        then:
          - { if: { error: false, matches: 'order <order> bounced' }, go: order }
          - { go: unknown }
      - { id: order, say: order }
      - { id: unknown, say: unknown }

notes:
  - id: ready
    when: { event: run_started }
    evidence: context
  - id: floor
    when: { event: model_replied, step: log, turn: 1 }
    evidence: { panel: context, text: { en: tool schemas, zh: 工具 schema } }
  - id: big
    when: { event: tool_ran, step: settings, error: false, turn: 1 }
    evidence: { panel: cost, text: { en: New, zh: 新增 } }
  - id: again
    when: { event: turn_ended, step: cause, reason: answered, turn: 1 }
    evidence: { panel: cost, text: { en: Sent again, zh: 重发 } }
  - id: caching
    when: { event: request_sent, turn: 2, lap: 1 }
    evidence: { panel: cost, caching: true, text: { en: 'Sent again, cached', zh: 重发，命中缓存 } }
  - id: small-question
    when: { event: turn_ended, step: remembered }
    evidence: cost
  - id: compacted
    when: { event: turn_ended, reason: compacted }
    evidence: { panel: context, text: { en: summary, zh: 摘要 } }
  - id: forgotten
    when: { event: model_replied, step: read-again }
    evidence: cost

predictions:
  - { id: third-request, when: { event: tool_ran, step: settings, error: false } }
  - { id: after-summary, when: { event: turn_ended, reason: compacted } }

challenge:
  as: model
  start: [{ prompt: mail }, { until: { event: request_sent } }]
  par: 1
  goals:
    - id: found
      since: &latest { event: user_message }
      seen: &found
        - { event: tool_ran, driver: human, error: false, number: 10351 }
        - { event: model_replied, driver: human, phase: model, number: 10351 }
      never: &guesses
        - { event: model_replied, phase: model, number: [10350, 10352] }
        - { event: tool_ran, tool: Bash, input: '10351', lacks: bounced }
    - id: budget
      since: *latest
      seen: *found
      never: *guesses
      atMost: { tokens: 5000 }
  solution:
    - reply: { call: { Grep: { pattern: ERROR, path: logs/mail.log, output_mode: content } } }
    - reply: { say: '10351' }
  wrong:
    whole-log:
      - reply: { call: { Read: { file_path: logs/mail.log } } }
      - reply: { say: '10351' }
    longer-number:
      - reply: &search { call: { Grep: { pattern: ERROR, path: logs/mail.log, output_mode: content } } }
      - reply: { say: Order 103519. }
    many-guesses: [{ reply: *search }, { reply: { say: '10350, 10351 or 10352' } }]
    own-echo: [{ reply: { call: { Bash: { command: echo 10351 } } } }, { reply: { say: '10351' } }]

variants:
  scripted-search: [{ prompt: mail }]
  not-compacted: [{ prompt: backup }, { prompt: start }]
  asked-first: [{ prompt: keep }]
  short-log: [{ write: { logs/backup.log: "02:00:00 INFO done\n" } }, { prompt: backup }]
  other-settings:
    [
      { write: { backup.json: "{\n\"maxSizeMb\": 9,\n\"keepDays\": 3,\n\"x\": 1\n}\n" } },
      { prompt: backup },
      { prompt: keep },
    ]
  no-read: [{ set: { tools: [Grep] } }, { prompt: backup }]
