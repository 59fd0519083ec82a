export function withKeys() {}
