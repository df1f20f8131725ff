import { describe, expect, it } from 'vitest';
import { shareTranscript } from '../../../src/transcripts/redact/share.ts';
import { Replay } from '../../../src/transcripts/replay/replay.ts';
import sampleText from '../../../src/transcripts/sample/made-up-session.jsonl?raw';
import {
  assistant,
  chain,
  kindsOf,
  open,
  result,
  resultBlock,
  text,
  toolSession,
  use,
  user,
} from '../../support/transcripts.ts';

const RANDOM = 'Zx8Qw3Er7Ty1Ui5Op9As2Df6Gh0Jk4Lm8Nb3Vc7X';
const redacted = async (words, options?) =>
  shareTranscript((await open(chain([user(words)]))).transcript, options).transcript.steps[0].text;
const bytesOf = async (records, options?) => {
  const { transcript, notes } = shareTranscript((await open(records)).transcript, options);
  return JSON.stringify({ transcript, notes });
};

describe('redaction', () => {
  it.each([
    [`key sk-ant-api03-${RANDOM}.`, 'key [key-1].'],
    [`ghp_${RANDOM} AKIA${RANDOM.slice(0, 16).toUpperCase()}`, '[key-1] [key-2]'],
    [`Authorization: Bearer ${RANDOM}`, 'Authorization: Bearer [key-1]'],
    [`eyJ${RANDOM}.${RANDOM}.${RANDOM}`, '[key-1]'],
    ['DB_PASSWORD=correcthorse, so type correcthorse', 'DB_PASSWORD=[password-1], so type [password-1]'],
    [`{"apiKey": "${RANDOM}"}`, '{"apiKey": "[password-1]"}'],
    [
      `SESSION_TOKEN=${RANDOM.repeat(20)} password = 'a(b),c;d'`,
      "SESSION_TOKEN=[password-1] password = '[password-2]'",
    ],
    ['postgres://app:p4ss!word@localhost/db', 'postgres://app:[password-1]@localhost/db'],
    [
      `a\n-----BEGIN RSA PRIVATE KEY-----\n2\t${RANDOM}\n-----END RSA PRIVATE KEY-----\nb ${RANDOM}`,
      'a\n[private_key-1]\nb [private_key-2]',
    ],
    ['Write to someone.else@example.com.', 'Write to [email-1].'],
    [
      '/Users/qx.zed/app, -Users-qx.zed-app, owner qx.zed',
      '/Users/[home-1]/app, -Users-[home-1]-app, owner [home-1]',
    ],
    [
      'C:\\Users\\qxzed\\app /mnt/c/Users/小测/app 小测',
      'C:\\Users\\[home-1]\\app /mnt/c/Users/[home-2]/app [home-2]',
    ],
  ])('hides %s', async (words, expected) => expect(await redacted(words)).toBe(expected));

  it.each([
    'commit 3f9c2ab07d41e5f6a8b9c0d1e2f3a4b5c6d7e8f9 and 123e4567-e89b-42d3-a456-426614174000',
    'const token = getToken(); password: string; apiKey: process.env.API_KEY, secret = base64Secret',
    'TOKEN=$GITHUB_TOKEN max_tokens: 320000 cost_per_token: 0.000003 token: "identifier"',
    'git@github.com:org/repo.git vite@8.4.0 logo@2x.png @scope/name src/home/index.ts task-list-of-many-long-words-here',
    'if (pem.startsWith("-----BEGIN PRIVATE KEY-----")) return;',
  ])('leaves %s', async (words) => expect(await redacted(words)).toBe(words));

  it('finds a secret wherever the transcript holds it', async () => {
    const key = `ghp_${RANDOM}`;
    const records = chain(
      [
        { type: 'ai-title', aiTitle: key },
        { type: 'api-request-shape', shapeHash: 'h', shape: { system: key, tools: [{ description: key }] } },
        {
          type: 'api-request-blob',
          hash: 'a',
          message: { content: [text(key), { type: 'image', source: { type: 'base64', data: 'UElYRUxT' } }] },
        },
        { type: 'api-request', id: 'r', shapeHash: 'h', tail: ['a'], params: { metadata: key } },
        user([{ type: 'image', source: { media_type: 'image/png', data: 'UElYRUxT' } }]),
        assistant('m', [use(key, key, { [key]: [key], type: key, password: 'plainwords' })], 1, {
          requestRef: 'r',
        }),
        result(key, 'plainwords', { toolUseResult: { originalFile: key } }),
        user('Hi.', { isSidechain: true, agentId: key }),
        { type: key },
      ],
      { cwd: '/home/qxzed/app' },
    );
    const secrets = [RANDOM, 'qxzed', 'UElYRUxT', 'plainwords'];
    const [hidden, plain] = [
      await bytesOf(records, { notes: { 0: key } }),
      await bytesOf(records, { redact: false }),
    ];
    expect(secrets.filter((secret) => plain.includes(secret))).toEqual(secrets);
    expect(secrets.filter((secret) => hidden.includes(secret))).toEqual([]);
  });

  it("applies the user's patterns without breaking the steps, and lists what it found", async () => {
    const sample = await open(sampleText);
    const { transcript, findings, imagesLeftOut } = shareTranscript(sample.transcript, {
      patterns: ['call|main|user', 'z*'],
    });
    expect(new Replay(transcript).timeline()).toEqual(sample.timeline());
    expect(findings).toContainEqual(expect.objectContaining({ kind: 'custom', value: 'main', count: 1 }));
    expect(imagesLeftOut).toBe(1);
  });

  it('is not held up by a pattern that would backtrack, and names one that is invalid', async () => {
    expect(await redacted(`${'a'.repeat(5000)}!`, { patterns: ['(a+)+$'] })).toHaveLength(5001);
    await expect(redacted('x', { patterns: ['('] })).rejects.toMatchObject({
      problem: { code: 'bad_pattern', pattern: '(' },
    });
  });
});

describe('a range', () => {
  const records = toolSession([
    ['Write', { file_path: 'a.txt', content: 'EARLY one' }],
    [
      'Edit',
      { file_path: 'a.txt', old_string: 'one', new_string: 'two' },
      'ok',
      { originalFile: 'EARLY one' },
    ],
    ['Bash', { command: 'LATE' }],
  ]);

  it('holds nothing of other steps, their files, the title or their notes', async () => {
    const options = { from: 5, to: 8, redact: false, notes: { 2: 'EARLY', 6: 'Kept.', 10: 'LATE' } };
    const bytes = await bytesOf([{ type: 'ai-title', aiTitle: 'EARLY' }, ...records], options);
    expect(bytes).not.toMatch(/EARLY|LATE/);
    const { transcript, notes } = JSON.parse(bytes);
    const replay = new Replay(transcript);
    expect(kindsOf(replay)).toBe('gap request call handling result gap');
    expect([notes, replay.step(2).result]).toEqual([{ 2: 'Kept.' }, 4]);
    expect(replay.edits(4)[0].hunks).toEqual([{ lines: ['-one', '+two'] }]);
  });

  it('holds nothing of them in recorded requests', async () => {
    const messages = [user('EARLY'), assistant('m', [use('t')]), user([resultBlock('t', 'LATE')])].map(
      ({ message }) => message,
    );
    const request = JSON.stringify({ model: 'test', messages });
    expect(await bytesOf(request, { from: 1 })).not.toContain('EARLY');
    expect(await bytesOf(request, { to: 2 })).not.toContain('LATE');
  });

  it('keeps the stored form of version 1', async () => {
    const { transcript } = shareTranscript((await open(records)).transcript, { to: 8 });
    await expect(JSON.stringify(transcript, null, 1)).toMatchFileSnapshot(
      '../../fixtures/transcript-v1.json',
    );
  });

  it('must lie within the transcript', async () => {
    await expect(bytesOf(records, { from: 3, to: 99 })).rejects.toThrow('within 0 to 12');
  });
});
