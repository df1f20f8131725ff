// Generated from the API description. Do not edit.
export const states = ['up', 'degraded', 'down'];
