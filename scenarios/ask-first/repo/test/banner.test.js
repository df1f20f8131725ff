import assert from 'node:assert/strict';
import { test } from 'node:test';
import { banner } from '../src/banner.js';
import { showSale } from '../src/config.js';

test('the banner follows the switch', () => {
  assert.equal(banner().includes('20% off'), showSale);
});
