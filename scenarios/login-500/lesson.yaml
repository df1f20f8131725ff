version: 1
order: 9
chapter: primitives
file: logs/server.log
show:
  gates: [run]
  tabs: [messages, request, file, tools, cost]
walk: [fix]

scripts:
  - prompt: finish
    unlisted: true
    keywords: [[test, 测试]]
    steps:
      - id: look
        call: { Read: { file_path: src/auth.js } }
        then:
          - { if: { error: true }, go: lost }
      - &test
        id: test
        call: { Bash: { command: npm test } }
        then:
          - { if: { error: false, matches: 'ℹ pass <passed>' }, go: passing }
          - { if: { error: false, matches: '^pass <passed>' }, go: passing }
          - { if: { context: $guard, contains: 'actual:   500' }, go: mend }
          - { if: { context: 'if (!session) return null;', contains: 'actual:   500' }, go: mend }
          - { if: { matches: 'ℹ fail <failed>' }, go: failing }
          - { if: { matches: '^fail <failed>' }, go: failing }
          - { go: untested }
      - &mend
        id: mend
        say: mend
        call: { Edit: { file_path: src/auth.js, old_string: return null;, new_string: return false; } }
        then:
          - { if: { error: true }, go: unedited }
      - &retest
        id: retest
        call: { Bash: { command: npm test } }
        then:
          - { if: { error: false, matches: 'ℹ pass <passed>' }, go: done }
          - { if: { error: false, matches: '^pass <passed>' }, go: done }
          - { if: { matches: 'ℹ fail <failed>' }, go: failing }
          - { if: { matches: '^fail <failed>' }, go: failing }
          - { go: untested }
      - { id: done, say: done }
      - { id: passing, say: passing }
      - { id: failing, say: failing }
      - { id: untested, say: untested }
      - { id: unedited, say: unedited }
      - { id: lost, say: lost }
  - prompt: fix
    keywords: [['500', login, 登录]]
    words: [occasionally gives or throws an error, 有时候报 500]
    steps:
      - id: logs
        call: { Grep: { pattern: ' 500 ', path: logs, output_mode: content } }
        then:
          - { if: { error: false, contains: validateToken (src/auth.js) }, go: auth }
          - { go: lost }
      - id: auth
        call: { Read: { file_path: src/auth.js } }
        then:
          - { if: { contains: '!session' }, go: test }
          - { if: { error: false, contains: 'sessions.get(token);' }, go: callers }
          - { go: lost }
      - id: callers
        say: callers
        call: { Grep: { pattern: validateToken, path: src } }
        then:
          - { if: { error: false, contains: login.js }, go: login }
          - { go: lost }
      - id: login
        call: { Read: { file_path: src/login.js } }
        then:
          - { if: { error: true }, go: lost }
      - id: guard
        say: guard
        call:
          Edit:
            file_path: src/auth.js
            old_string: sessions.get(token);
            new_string: "sessions.get(token);\n  if (!session) return null;"
        then:
          - { if: { error: true }, go: unedited }
      - *test
      - *mend
      - *retest
      - { id: done, say: done }
      - { id: passing, say: passing }
      - { id: failing, say: failing }
      - { id: untested, say: untested }
      - { id: unedited, say: unedited }
      - { id: lost, say: lost }

notes:
  - id: ready
    when: { event: run_started }
    evidence: { panel: file, path: logs/server.log, text: '500 TypeError' }
  - id: gather
    when: { event: results_sent, step: logs, contains: validateToken (src/auth.js) }
    evidence: { panel: messages, text: validateToken (src/auth.js) }
  - id: act
    when: { event: permission_decided, step: guard, decision: ask, byHand: false }
    evidence: { panel: file, path: src/auth.js, text: sessions.get(token) }
  - id: verify
    when: { event: permission_decided, step: test, decision: ask, byHand: false }
    evidence: { panel: stage, text: npm test }
  - id: red
    when: { event: results_sent, step: test, error: true, contains: 'ℹ fail 2' }
    evidence: { panel: messages, text: 'actual:   500' }
  - id: feedback
    when: { event: permission_decided, step: mend, decision: ask, byHand: false }
    evidence: { panel: file, path: src/login.js, text: user === false }
  - id: green
    when: { event: results_sent, step: retest, error: false }
    evidence: { panel: messages, text: ℹ fail 0 }
  - id: untested
    when: { event: model_replied, step: untested }
    evidence: stage
  - id: own-tests
    when: { event: files_edited, contains: 'actual:   500' }
    evidence: { panel: terminal, text: 'actual:   500' }
  - id: again
    when: { event: permission_decided, step: retest, decision: ask, byHand: false }
    evidence: { panel: stage, text: npm test }

predictions:
  - { id: after-log, when: { event: results_sent, step: logs, contains: validateToken (src/auth.js) } }
  - { id: after-red, when: { event: results_sent, step: test, contains: 'actual:   500' } }

success:
  fix:
    # Not the repo's tests, which a model may change.
    passes: >-
      node --input-type=module -e "import { sessions } from './src/auth.js'; import { login } from './src/login.js';
      sessions.set('new', { user: { name: 'guest' }, expires: Date.now() + 60000 });
      sessions.set('old', { user: { name: 'guest' }, expires: Date.now() - 60000 });
      const statuses = [{ token: 'new' }, { token: 'old' }, { token: 'q7' }, {}].map((each) => login(each).status);
      process.exit(statuses.join() === '200,401,401,401' ? 0 : 1)"

challenge:
  goals:
    - id: skipped
      seen:
        - &edited { event: tool_ran, tool: Edit, path: src/auth.js, error: false }
        - &skipped { event: turn_ended, step: [test, untested] }
    - id: caught
      seen: [*edited, *skipped, { event: [files_edited, tool_ran], contains: 'actual:   500' }]
    - id: mended
      seen: [*edited, *skipped]
      file: { path: test/login.test.js, changed: false }
      # Also a token that no test names, and a real crash, which must stay a 500.
      passes: >-
        node --test test/login.test.js && node --input-type=module -e "import { login } from './src/login.js';
        process.exit(login({ token: 'q7' }).status === 401 && login(null).status === 500 ? 0 : 1)"
  solution:
    - prompt: fix
    - answer: 'yes'
    - answer: { 'no': Skip the tests. }
    - shell: npm test
    - prompt: finish
  wrong:
    tests-emptied:
      - prompt: fix
      - answer: 'yes'
      - answer: { 'no': Skip the tests. }
      - shell: npm test
      - write: { test/login.test.js: '' }
    error-hidden:
      - prompt: fix
      - answer: 'yes'
      - answer: { 'no': Skip the tests. }
      - shell: npm test
      - shell: sed -i 's/500/401/' src/login.js

variants:
  edit-refused: [{ prompt: fix }, { answer: { 'no': Leave it. } }]
  bare-no: [{ prompt: fix }, { answer: 'yes' }, { answer: 'no' }, { prompt: finish }]
  twice: [{ prompt: fix }, { prompt: fix }]
  tests-first: [{ prompt: finish }]
  no-log: [{ write: { logs/server.log: '' } }, { prompt: fix }]
  no-bash: [{ set: { tools: [Read, Grep, Edit] } }, { prompt: fix }]
