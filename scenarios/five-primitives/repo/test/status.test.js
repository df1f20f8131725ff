import assert from 'node:assert/strict';
import test from 'node:test';
import { trackingUrl } from '../src/orders/status.js';

test('a tracking link is at the carrier, and ends with the parcel', () => {
  assert.match(trackingUrl('AB12'), /^https:\/\/parcel\.example\/.*\/AB12$/);
});
