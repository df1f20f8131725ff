export default {
  title: 'Let a real model drive',
  provider: 'Provider',
  presets: {
    anthropic: {
      name: 'Anthropic',
      hint: (): string => 'Make a key in the Claude Console. Requests are billed to your account.',
    },
    ollama: {
      name: 'Ollama',
      hint: (origin: string): string =>
        `Runs on your computer and needs no key. Choose a model that can call tools. If it refuses this page, start it with \`OLLAMA_ORIGINS=${origin}\`.`,
    },
    deepseek: {
      name: 'DeepSeek',
      hint: (): string =>
        'Uses DeepSeek’s Anthropic-compatible endpoint, with a DeepSeek key. It ignores `is_error`, so the model learns of a failure only from the result’s text.',
    },
    other: {
      name: 'Other',
      hint: (): string =>
        'Any server that speaks the Messages API and accepts requests from a web page (CORS).',
    },
  },
  baseUrl: 'Base URL',
  badUrl: 'Enter an address that starts with http:// or https://, without a password or a query.',
  key: 'API key',
  optionalKey: 'API key, if the server needs one',
  badKey: 'This holds a space or another character that no key has. Paste it again.',
  keepKey: 'Keep the key in this browser',
  forgetKey: 'Forget the key',
  keyInMemory: 'The key goes only to this endpoint, and is gone when you close or reload the tab.',
  keyStored: 'It is stored unencrypted. Do not keep it on a shared computer.',
  keyDropped: 'The endpoint changed, so the key was cleared.',
  storageRefused: 'The browser would not store the key. You can still use it in this tab.',
  model: 'Model',
  listModels: 'List models',
  loading: 'Asking…',
  offered: (count: number): string => `Choose from the endpoint’s list (${count})`,
  keyRefused: 'The endpoint did not accept the key.',
  unreachable: 'The endpoint could not be reached.',
  noList: 'The endpoint gave no list of models. You can type a model’s id.',
  maxLaps: 'Most laps for one prompt',
  maxUsd: 'Spending cap for a run (US$)',
  unpriced:
    'This model has no price yet, so the cap counts it at the highest rates. Set its price in the Cost tab.',
  isFree: 'It is free',
  whatIsSent: (host: string = 'this endpoint'): string =>
    `Whatever the model reads is sent to **${host}**: your prompts, the files it opens and the output of its commands. The tools still run in your browser.`,
  unencrypted: 'This address is not encrypted, so others on the network can read all that, and the key.',
  use: 'Use this model',
};
