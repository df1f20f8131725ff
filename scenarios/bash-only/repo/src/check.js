import { config } from './config.js';

export async function isUp(url) {
  const response = await fetch(url, { signal: AbortSignal.timeout(config.timeout * 1000) });
  return response.ok;
}
