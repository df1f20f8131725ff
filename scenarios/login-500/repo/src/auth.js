// Sessions live in memory, so a restart forgets them.
export const sessions = new Map();

export function validateToken(token) {
  const session = sessions.get(token);
  if (session.expires < Date.now()) return false;
  return session.user;
}
