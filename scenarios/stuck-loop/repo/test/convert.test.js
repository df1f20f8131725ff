import assert from 'node:assert/strict';
import { test } from 'node:test';
import { convert } from '../src/convert.js';

test('converts euros to dollars', () => {
  assert.equal(convert(8, 'USD'), 10);
});
