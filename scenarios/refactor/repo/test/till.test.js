import assert from 'node:assert/strict';
import test from 'node:test';
import { exportLink } from '../src/export.js';
import { receipt } from '../src/receipt.js';

test('a receipt lists its items and their total', () => {
  const items = [{ name: 'Tea', cents: 250 }, { name: 'Bun', cents: 180 }];
  assert.equal(receipt(items), 'Tea €2.50\nBun €1.80\nTotal €4.30');
});

test('the export link asks for CSV', () => {
  assert.equal(exportLink('2026-01'), 'https://books.example/export?month=2026-01&fmt=csv');
});
