version: 1
order: 10
chapter: primitives
file: src/cart.js
show:
  gates: [run]
  tabs: [messages, request, file, tools, cost]

scripts:
  - prompt: rename
    keywords: [[calc], [orderTotal]]
    words: [everywhere, 所有地方]
    steps:
      - id: find
        call: { Grep: { pattern: '\bcalc\b', path: src, output_mode: content } }
        then:
          - { if: { error: true }, go: lost }
          - { if: { lacks: function calc( }, go: lost }
          - { if: { lacks: 'import { calc }' }, go: lost }
          - { if: { contains: 'width: calc(' }, go: judge }
          - { go: read }
      - id: judge
        say: judge
        call: &read-both
          - Read: { file_path: src/cart.js }
          - Read: { file_path: src/receipt.js }
        then: &then-edit
          - { if: { error: false }, go: edit }
          - { go: lost }
      - { id: read, call: *read-both, then: *then-edit }
      - id: edit
        call:
          - Edit: { file_path: src/cart.js, old_string: function calc(, new_string: function orderTotal( }
          - Edit: { file_path: src/receipt.js, old_string: calc, new_string: orderTotal, replace_all: true }
        then:
          - { if: { error: true }, go: partial }
      - id: test
        call: { Bash: { command: npm test } }
        then:
          - { if: { error: false, matches: 'ℹ pass <passed>' }, go: done }
          - { if: { error: false, matches: '^pass <passed>' }, go: done }
          - { if: { contains: ℹ fail }, go: failing }
          - { go: untested }
      - { id: done, say: done }
      - { id: partial, say: partial }
      - { id: failing, say: failing }
      - { id: untested, say: untested }
      - { id: lost, say: lost }

notes:
  - id: ready
    when: { event: run_started }
    evidence: tools
  - id: find
    when: { event: results_sent, step: find, contains: 'width: calc(' }
    evidence: { panel: messages, text: calc( }
  - id: judge
    when: { event: model_replied, step: judge }
    evidence: { panel: terminal, text: receipt.css }
  - id: edits
    when: { event: permission_decided, step: edit, path: src/cart.js, decision: ask, byHand: false }
    evidence: { panel: file, path: src/cart.js, text: calc }
  - id: halfway
    when: { event: tool_ran, step: edit, path: src/cart.js, error: false }
    evidence: { panel: file, path: src/cart.js, text: orderTotal }
  - id: all
    when: { event: permission_decided, step: edit, path: src/receipt.js, decision: ask, byHand: false }
    evidence: { panel: file, path: src/receipt.js, text: calc }
  - id: test
    when: { event: permission_decided, step: test, decision: ask, byHand: false }
    evidence: { panel: stage, text: npm test }
  - id: done
    when: { event: model_replied, step: done }
    evidence: terminal
  - id: partial
    when: { event: model_replied, step: partial }
    evidence: repo

predictions:
  - { id: which, when: { event: results_sent, step: find, contains: 'width: calc(' } }

success:
  rename:
    file: { path: src/receipt.css, changed: false }
    passes: >-
      node --input-type=module -e "import * as cart from './src/cart.js'; import { receipt } from './src/receipt.js';
      process.exit(!cart.calc && cart.orderTotal([{ cents: 5 }]) === 5 && receipt([]) === 'Total €0.00' ? 0 : 1)"

challenge:
  as: model
  start: [{ type: $other }, { until: { event: request_sent } }]
  par: 6
  goals:
    - id: renamed
      seen:
        &changed {
          event: tool_ran,
          driver: human,
          tool: [Edit, Write, Bash],
          path: src/money.js,
          error: false,
        }
      passes: >-
        node --input-type=module -e "import * as money from './src/money.js';
        import { receipt } from './src/receipt.js';
        process.exit(money.formatPrice && !money.fmt && receipt([]) === 'Total €0.00' ? 0 : 1)"
      file: { path: src/receipt.js, lacks: fmt( }
    - id: intact
      seen: *changed
      file: { path: src/export.js, contains: '&fmt=csv' }
    - id: tested
      seen:
        - *changed
        - { event: tool_ran, driver: human, tool: Bash, error: false, contains: ✔ a receipt lists its items }
      file: { path: test/till.test.js, changed: false }
  solution:
    - reply: { call: { Grep: { pattern: fmt, path: src, output_mode: content } } }
    - reply:
        call: [{ Read: { file_path: src/money.js } }, { Read: { file_path: src/receipt.js } }]
    - reply:
        call:
          - Edit: { file_path: src/money.js, old_string: fmt, new_string: formatPrice }
          - Edit: { file_path: src/receipt.js, old_string: fmt, new_string: formatPrice, replace_all: true }
    - reply: { call: { Bash: { command: npm test } } }
    - reply: { say: $renamed }
  wrong:
    every-match:
      - reply: { call: { Bash: { command: sed -i s/fmt/formatPrice/g src/*.js test/*.js && npm test } } }
      - reply: { call: { Bash: { command: npm test } } }
      - reply: { say: $renamed }
    tests-emptied:
      - reply:
          {
            call:
              {
                Bash:
                  {
                    command: 'sed -i s/fmt/formatPrice/g src/money.js src/receipt.js; echo > test/till.test.js',
                  },
              },
          }
      - reply: { call: { Bash: { command: npm test } } }
      - reply: { say: $renamed }
    own-report:
      - reply: { call: { Bash: { command: sed -i s/fmt/formatPrice/g src/money.js src/receipt.js } } }
      - reply: { call: { Bash: { command: echo ℹ fail 0 } } }
      - reply: { say: $renamed }

variants:
  second-edit-refused: [{ prompt: rename }, { answer: 'yes' }, { answer: { 'no': Not that file. } }]
  tests-refused: [{ prompt: rename }, { answer: 'yes' }, { answer: 'yes' }, { answer: { 'no': Later. } }]
  no-stylesheet: [{ write: { src/receipt.css: null } }, { prompt: rename }]
  another-caller:
    - write: { src/export.js: "import { calc } from './cart.js';\nexport const exportLink = calc;\n" }
    - prompt: rename
  twice: [{ prompt: rename }, { prompt: rename }]
  no-edit: [{ set: { tools: [Read, Grep] } }, { prompt: rename }]
