import assert from 'node:assert/strict';
import { test } from 'node:test';
import { total } from '../src/total.js';

test('adds up the lines', () => {
  assert.equal(total([{ price: 4, count: 3 }]), 12);
});
