import assert from 'node:assert/strict';
import test from 'node:test';
import { sessions } from '../src/auth.js';
import { login } from '../src/login.js';

sessions.set('fresh', { user: { name: 'guest' }, expires: Date.now() + 60_000 });
sessions.set('stale', { user: { name: 'guest' }, expires: Date.now() - 60_000 });

test('a fresh token gets 200', () => assert.equal(login({ token: 'fresh' }).status, 200));
test('an expired token gets 401', () => assert.equal(login({ token: 'stale' }).status, 401));
test('an unknown token gets 401', () => assert.equal(login({ token: 'other' }).status, 401));
test('no token gets 401', () => assert.equal(login({}).status, 401));
