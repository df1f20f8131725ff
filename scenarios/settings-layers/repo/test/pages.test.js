import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

test('every page has a heading', () => {
  for (const page of readdirSync('pages')) assert.match(readFileSync(`pages/${page}`, 'utf8'), /<h1>/);
});
