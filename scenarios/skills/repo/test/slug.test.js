import assert from 'node:assert/strict';
import { test } from 'node:test';
import { slug } from '../src/slug.js';

test('keeps digits', () => {
  assert.equal(slug('Top 10 tips'), 'top-10-tips');
});
