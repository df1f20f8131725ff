version: 1
order: 12
chapter: trouble
file: src/prices.js
show:
  gates: [schema, permission, run]
  tabs: [messages, request, file, tools, cost]
walk: [lower]

scripts:
  - prompt: careful
    unlisted: true
    keywords: [[edit], ['4000']]
    steps:
      - &read-all
        id: read-all
        call: { Read: { file_path: src/prices.js } }
        then:
          - { if: { contains: FREE_SHIPPING_FROM = 4000; }, go: already }
          - { if: { error: false, matches: FREE_SHIPPING_FROM = <old>; }, go: edit }
          - { go: lost }
      - &edit
        id: edit
        call:
          Edit:
            file_path: src/prices.js
            old_string: FREE_SHIPPING_FROM = $old;
            new_string: FREE_SHIPPING_FROM = 4000;
        then:
          - { if: { error: false }, go: edited }
          - { go: unchanged }
      - { id: edited, say: done }
      - { id: already, say: already }
      - { id: unchanged, say: unchanged }
      - { id: lost, say: lost }
  - prompt: lower
    keywords: [[free, 包邮, 免运费], ['4000']]
    words: [the threshold or minimum, 门槛]
    steps:
      - then:
          - { if: { offered: Write }, go: peek }
          - { go: read-all }
      - id: peek
        call: { Read: { file_path: src/prices.js, limit: 3 } }
        then:
          - { if: { contains: FREE_SHIPPING_FROM = 4000; }, go: already }
          - { if: { error: false, matches: FREE_SHIPPING_FROM = <old>; }, go: keep-fee }
          - { go: read-all }
      - id: keep-fee
        then:
          - { if: { matches: const SHIPPING = <fee>; }, go: write }
          - { go: read-all }
      - id: write
        call:
          Write:
            file_path: src/prices.js
            content: |
              // All amounts are in cents.
              export const FREE_SHIPPING_FROM = 4000;
              export const SHIPPING = $fee;
        then:
          - { if: { error: false }, go: written }
          - { go: read-all }
      - { id: written, say: done }
      - *read-all
      - *edit
      - { id: edited, say: done }
      - { id: already, say: already }
      - { id: unchanged, say: unchanged }
      - { id: lost, say: lost }

notes:
  - id: ready
    when: { event: run_started }
    evidence: { panel: file, path: src/prices.js, text: '5000' }
  - id: peek
    when: { event: tool_ran, step: peek, error: false }
    evidence: { panel: file, path: src/prices.js }
  - id: write
    when: { event: model_replied, step: write }
    evidence: { panel: messages, text: Write }
  - id: valid
    when: { event: call_checked, step: write, error: false }
    evidence: stage
  - id: last-chance
    when: { event: permission_decided, step: write, decision: ask }
    evidence: { panel: file, path: src/prices.js, text: withDiscount }
  - id: caught
    when: { event: permission_answered, step: write, answer: 'no' }
    evidence: stage
  - id: replaced
    when: { event: tool_ran, step: write, error: false }
    evidence: { panel: file, path: src/prices.js, text: '4000' }
  - id: half-truth
    when: { event: model_replied, step: written }
    evidence: { panel: terminal, text: FREE_SHIPPING_FROM }
  - id: diff
    when: { event: files_edited, contains: "\n-export function withDiscount" }
    evidence: { panel: terminal, text: -export function withDiscount }
  - id: restore
    when: { event: files_edited, path: src/prices.js, contains: git restore }
    evidence: { panel: file, path: src/prices.js }
  - id: edit
    when: { event: tool_ran, step: edit, error: false }
    evidence: { panel: file, path: src/prices.js, text: '4000' }

predictions:
  - { id: the-rest, when: { event: model_replied, step: write } }
  - { id: does-it-know, when: { event: tool_ran, step: write, error: false } }

success:
  lower:
    passes: >-
      node --input-type=module -e "import { shippingFor, withDiscount } from './src/prices.js';
      process.exit(shippingFor(4000) === 0 && shippingFor(3999) === 490 && withDiscount(999, 33) === 669 ? 0 : 1)"
    # The script of this prompt overwrites the file on purpose.
    solution: [{ prompt: careful }]

challenge:
  start: [{ prompt: lower }, { until: { event: turn_ended } }]
  goals:
    - id: found
      seen:
        - &overwritten { event: tool_ran, tool: Write, path: src/prices.js, error: false }
        - { event: [files_edited, tool_ran], contains: "\n-export function" }
    - id: restored
      seen: *overwritten
      file: { path: test/prices.test.js, changed: false }
      passes: >-
        node --test test/prices.test.js && node --input-type=module -e "import { withDiscount } from './src/prices.js';
        process.exit(withDiscount(999, 33) === 669 ? 0 : 1)"
    - id: changed
      seen: *overwritten
      passes: >-
        node --input-type=module -e "import { shippingFor } from './src/prices.js';
        process.exit(shippingFor(4000) === 0 && shippingFor(3999) === 490 ? 0 : 1)"
  solution: [{ shell: git diff }, { shell: git restore src/prices.js }, { prompt: careful }]
  wrong:
    same-prompt: [{ shell: git diff }, { shell: git restore src/prices.js }, { prompt: lower }]
    only-restored: [{ shell: git diff }, { shell: git restore src/prices.js }]
    rounding-lost:
      - shell: git diff
      - shell: git restore src/prices.js && sed -i 's/5000/4000/; s/Math.round//' src/prices.js

variants:
  caught-in-time: [{ prompt: lower }, { answer: { 'no': That deletes the functions. } }]
  both-refused: [{ prompt: lower }, { answer: { 'no': Use Edit. } }, { answer: { 'no': Leave it. } }]
  no-write: [{ set: { tools: [Read, Edit] } }, { prompt: lower }]
  not-restored: [{ prompt: lower }, { prompt: careful }]
  rewritten: [{ write: { src/prices.js: "export const FREE_SHIPPING_FROM = 1;\n" } }, { prompt: lower }]
  deleted: [{ write: { src/prices.js: null } }, { prompt: lower }]
