import { validateToken } from './auth.js';

export function login(request) {
  try {
    const user = validateToken(request.token);
    if (user === false) return { status: 401, body: 'Please sign in' };
    return { status: 200, body: `Welcome back, ${user.name}` };
  } catch (error) {
    return { status: 500, body: String(error) };
  }
}
