import assert from 'node:assert/strict';
import { test } from 'node:test';
import { timeoutSeconds } from '../src/config.js';

test('a request cannot wait for ever', () => {
  assert.ok(timeoutSeconds > 0 && timeoutSeconds <= 60);
});
