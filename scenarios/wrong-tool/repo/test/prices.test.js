import assert from 'node:assert/strict';
import test from 'node:test';
import { shippingFor, withDiscount } from '../src/prices.js';

test('a small order pays for shipping', () => assert.equal(shippingFor(1000), 490));
test('a large order does not', () => assert.equal(shippingFor(9000), 0));
test('a discount comes off the total', () => assert.equal(withDiscount(2000, 10), 1800));
